"""News pages as different publishing systems lay them out, decoys and all."""

import json
from datetime import date

TEASERS = {
    "en": [
        ("Council backs a $75 million stadium", "Work on the 30,000-seat ground starts in 2029."),
        ("Rents fall 12% in the old town", "Landlords blame a glut of holiday lets."),
        ("Page not found? How to recover lost files", "Subscribe to continue reading our guide."),
    ],
    "ko": [
        ("한결건설, 8900억 원 철도 공사 수주", "회사는 2029년까지 공사를 마칠 계획이다."),
        ("구도심 월세 12% 내렸다", "빈 상가가 늘어난 탓이다."),
        ("삭제된 사진 되살리는 법", "유료 회원 전용 기사입니다."),
    ],
}


def _paragraphs(text):
    return "".join(line if line.startswith("<") else f"<p>{line}</p>" for line in text)


def _cards(language, tag="li"):
    return "".join(
        f'<{tag}><h3><a href="/s/{n}">{title}</a></h3><p>{blurb}</p>'
        f'<span class="date">2019-02-0{n + 1}</span></{tag}>'
        for n, (title, blurb) in enumerate(TEASERS[language])
    )


def _long(day):
    return f"{date.fromisoformat(day):%B %-d, %Y}"


def broadsheet(title, text, publisher, day, author):
    graph = [
        {"@type": "Organization", "@id": "#org", "name": publisher},
        {"@type": "NewsArticle", "headline": title, "datePublished": f"{day}T08:15:00Z"}
        | {"dateModified": "2026-04-15T06:00:00Z", "publisher": {"@id": "#org"}}
        | {"author": [{"@type": "Person", "name": author or "Odile Brandt"}]},
    ]
    return f"""<!doctype html><html lang="en"><head><title>{title} - {publisher}</title>
    <script type="application/ld+json">{json.dumps({"@graph": graph})}</script></head>
    <body class="has-sidebar"><div id="cookie-banner">We use cookies. <button>OK</button></div>
    <header><h1><a href="/">{publisher}</a></h1><time datetime="2026-04-15">Today</time></header>
    <div class="layout with-sidebar"><main><article><header><h1>{title}</h1>
    <div class="ArticleByline_root__x1">By {author or "Odile Brandt"}</div></header>
    <div class="article-body">{_paragraphs(text[:1])}
    <p><strong>Read more:</strong> <a href="/s/0">{TEASERS["en"][0][0]}</a></p>
    {_paragraphs(text[1:])}</div><section><h2>More from {publisher}</h2><ul>{_cards("en")}</ul>
    </section></article></main><div class="sidebar"><ul>{_cards("en")}</ul></div></div>
    <footer>© 2026 {publisher}</footer></body></html>"""


def blog(title, text, publisher, day, author):
    return f"""<html><head><meta charset="utf-8"><title>{title} &#8211; {publisher}</title>
    <meta property="og:site_name" content="{publisher}"></head><body><div id="page">
    <div id="masthead"><span class="date">April 15, 2026</span><nav><a href="/">Home</a></nav></div>
    <div class="post tag-news category-more"><h1 class="entry-title">{title}</h1>
    <div class="entry-meta">Posted on <time datetime="{day}T09:00:00+00:00">{_long(day)}</time>
    by {author or "admin"}</div><div class="entry-content">{_paragraphs(text)}
    <div class="sharedaddy sd-sharing">Share this: Facebook</div></div></div>
    <div id="comments"><h2>2 comments</h2><p>None of this is true, I heard it was 90%.</p></div>
    <div class="widget-area">{_cards("en", "article")}</div></div></body></html>"""


def plain(title, text, publisher, day, author):
    return f"""<html><head><title>{publisher}: {title}</title></head><body>
    <div class="c1"><a href="/">Home</a> | <a href="/press">Press releases</a></div>
    <div class="c2"><h1>{title}</h1><p>Published {date.fromisoformat(day):%-d %B %Y}</p>
    {_paragraphs(text)}</div><div class="c3"><h2>Latest news</h2>{_cards("en", "div")}</div>
    </body></html>"""


def korean_daily(title, text, publisher, day, author):
    return f"""<html lang="ko"><head><meta charset="utf-8"><title>{title} &lt; 경제 - {publisher}
    </title><meta property="og:site_name" content="{publisher}"></head><body>
    <div id="user-header"><span class="date">UPDATED. 2026-04-15 11:20 (수)</span></div>
    <section><header class="article-view-header"><h3 class="heading">{title}</h3>
    <ul class="infomation"><li>{author or "서다온"} 기자</li><li>승인 {day.replace("-", ".")} 09:12
    </li><li>댓글 0</li></ul></header><article id="article-view-content-div" itemprop="articleBody">
    {_paragraphs(text)}<div class="view-copyright">저작권자 © {publisher} 무단전재 금지</div>
    </article><div class="relation"><ul>{_cards("ko")}</ul></div></section>
    <div id="user-footer">등록일 : 2011-06-20 발행일 : 2011-07-01</div></body></html>"""


def portal(title, text, publisher, day, author):
    return f"""<html lang="ko"><head><title>{title}</title>
    <meta property="og:title" content="{title}">
    <meta property="og:article:author" content="{publisher} | 네이버"></head><body><div id="ct">
    <div class="media_end_head"><h2 id="title_area"><span>{title}</span></h2>
    <em class="media_end_head_journalist_name">{author or "서다온"} 기자</em>
    <div class="media_end_head_info_datestamp"><em>입력</em><span data-date-time="{day} 15:02:11">
    {day.replace("-", ".")}. 오후 3:02</span></div></div><div id="newsct_article">
    <article id="dic_area">{"<br><br>".join(text)}</article></div></div>
    <div class="outside_area"><h3>많이 본 뉴스</h3><ul>{_cards("ko")}</ul></div></body></html>"""


def old_tables(title, text, publisher, day, author):
    year, month, dom = map(int, day.split("-"))
    return f"""<html><head><meta http-equiv="Content-Type" content="text/html; charset=euc-kr">
    <title>{publisher}</title></head><body><table><tr><td><a href="/">처음으로</a></td></tr><tr>
    <td><table><tr><td><font size="4"><b>{title}</b></font></td></tr>
    <tr><td>{year}년 {month}월 {dom}일 (화) 10:20:31 {author or "서다온"} 기자</td></tr>
    <tr><td id="articleBody">{"<br>".join(text)}</td>
    </tr></table></td><td><b>인기기사</b><ul>{_cards("ko")}</ul></td></tr></table></body></html>"""


ENGLISH, KOREAN = (broadsheet, blog, plain), (korean_daily, old_tables)
BY_NAME = {layout.__name__: layout for layout in (*ENGLISH, *KOREAN, portal)}
