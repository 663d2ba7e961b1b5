# What findings, unchecked figures and recommendations say, in the language of the report.

period_y: {en: "{count}-year {title}", ko: "{count}년 {title}"}
period_m: {en: "{count}-month {title}", ko: "{count}개월 {title}"}
period_ytd: {en: "year-to-date {title}", ko: "연초 이후 {title}"}
period_inception: {en: "{title} since inception", ko: "설정 이후 {title}"}
period_dated: {en: "{title} for that period", ko: "해당 기간 {title}"}

mismatch:
  en: "The {field} of {name} is {actual}, not {stated}."
  ko: "{name}의 {field}: 보고서에는 {stated}, 데이터에는 {actual}입니다."
fits_none:
  en: "{stated} is the {field} of no entry by this name; the nearest is {actual}, for {name}."
  ko: "{field} {stated}: 이 이름의 어느 항목과도 맞지 않습니다. 가장 가까운 값은 {name}의 {actual}입니다."
not_in_data:
  en: "The data has no {field} for {name}: remove {stated} or cite its source."
  ko: "데이터에 {name}의 {field} 값이 없습니다({stated}). 수치를 빼거나 출처를 밝히세요."
no_such_field:
  en: "The data that is cited has no such figure for {name}: remove {stated} or cite its real source."
  ko: "인용한 데이터에는 {name}의 이 항목이 없습니다({stated}). 수치를 빼거나 실제 출처를 밝히세요."
other_period:
  en: "The figure given is its {field}."
  ko: "적힌 수치는 {field}입니다."
other_basis:
  en: "The figure given mixes up the cumulative and the yearly rate."
  ko: "적힌 수치는 누적과 연환산을 혼동한 값입니다."
sibling:
  en: "The figure given is that of {name}."
  ko: "적힌 수치는 {name}의 값입니다."

not_found:
  en: 'The data has nothing called "{written}".'
  ko: '"{written}": 데이터에 없는 이름입니다.'
inaccurate:
  en: '"{written}" is not a name in the data; it was read as {names}.'
  ko: '"{written}": 데이터의 이름과 다릅니다. 가장 가까운 이름은 {names}입니다.'
ambiguous:
  en: '"{written}" fits {count} entries, so say which: {names}.'
  ko: '"{written}": {count}개 항목에 해당하니 어느 것인지 밝히세요. 후보는 {names}입니다.'

wrong_total:
  en: "The weights add up to {actual}%, not {stated} ({working})."
  ko: "비중의 합은 {actual}%인데 {stated}로 적혀 있습니다({working})."
not_whole:
  en: "The portfolio's weights add up to {actual}%, not 100% ({working})."
  ko: "포트폴리오 비중의 합이 100%가 아니라 {actual}%입니다({working})."
wrong_share:
  en: "The rate times the weight is {actual}%, not {stated} ({working})."
  ko: "비중을 곱한 값은 {actual}%인데 {stated}로 적혀 있습니다({working})."
wrong_average:
  en: "The weighted average is {actual}%, not {stated} ({working})."
  ko: "가중평균은 {actual}%인데 {stated}로 적혀 있습니다({working})."
wrong_result:
  en: "The sum comes to {actual}, not {stated}."
  ko: "계산 결과는 {actual}인데 {stated}로 적혀 있습니다."
wrong_difference:
  en: "The two figures differ by {actual} points, not {stated} ({working})."
  ko: "두 수치의 차이는 {actual}%p인데 {stated}로 적혀 있습니다({working})."

wrong_value:
  en: "{name}, {field}: the data gives {working}, not {stated}."
  ko: "{name}의 {field}: 보고서에는 {stated}, 데이터로는 {working}입니다."
wrong_place:
  en: '"{stated}" is not so: by {field}, {name} is in place {actual} ({working}).'
  ko: '"{stated}": {field} 기준으로 {name}의 순위는 {actual}위입니다({working}).'
wrong_count:
  en: '"{stated}" is not so: by {field}, it holds for {actual} ({working}).'
  ko: '"{stated}": {field} 기준으로 해당하는 것은 {actual}개입니다({working}).'
wrong_comparison:
  en: '"{stated}" is not so. {name}, {field}: the data gives {working}.'
  ko: '"{stated}": 데이터와 다릅니다. {name}의 {field}: {working}.'
unestablished:
  en: '"{stated}" cannot be established from the data: {why}.'
  ko: '"{stated}": 데이터로 확인할 수 없습니다. {why}.'
lacks_field:
  en: "it fits no reading that was tried, so name its entry, field and period as the data does"
  ko: "어떻게 읽어도 맞지 않으니 항목, 지표, 기간을 데이터에 있는 대로 밝히세요"
lacks_subject:
  en: "it cites the data, but names no entry or field of it"
  ko: "데이터를 인용했지만 어느 항목의 무슨 지표인지 밝히지 않았습니다"
lacks_value:
  en: "the data has no value for that entry and period"
  ko: "데이터에 그 항목과 기간의 값이 없습니다"
some_unestablished: {en: "a statement on the data cannot be established", ko: "데이터로 확인할 수 없는 서술이 있습니다"}
entries: {en: "{count} entries", ko: "{count}개 항목"}
count: {en: "count", ko: "개수"}

source_missing:
  en: "No source covers {stated}: add a [Source: …] tag."
  ko: "출처가 없는 수치입니다({stated}). [출처: …] 태그를 붙이세요."
lacks_url: {en: "Add the URL of this source.", ko: "이 출처에 URL을 넣으세요."}
lacks_date: {en: "Add the date of this source.", ko: "이 출처에 날짜를 넣으세요."}
lacks_both: {en: "Add the URL and the date of this source.", ko: "이 출처에 URL과 날짜를 넣으세요."}
dead_url:
  en: "{url} leads to no page: {reason}."
  ko: "{url} 주소에 페이지가 없습니다({reason})."
contradicted:
  en: 'The report says "{stated}" where the cited page has "{actual}".'
  ko: '보고서에는 "{stated}", 인용한 페이지에는 "{actual}"입니다.'

certainty:
  en: '"{stated}" is surer than anyone can be of a market: say what it depends on.'
  ko: '"{stated}": 시장을 단정하는 표현입니다. 조건이나 불확실성을 밝히세요.'
forecast:
  en: "This forecast is stated as a fact: give a range and its conditions."
  ko: "전망을 사실처럼 단정했습니다. 범위와 조건을 밝히세요."
probability:
  en: "Nobody can measure a scenario's probability ({stated}): describe its conditions instead."
  ko: "시나리오에 확률을 붙였습니다({stated}). 확률 대신 조건을 설명하세요."
prediction:
  en: "{stated} at a future date is stated as an outcome: give its assumptions."
  ko: "미래 시점의 금액({stated})을 결과처럼 적었습니다. 가정을 밝히세요."

data_missing: {en: "Data is missing: {cause}.", ko: "데이터가 없습니다: {cause}."}
held: {en: "Not verified: {cause}.", ko: "검증하지 못했습니다: {cause}."}
unknown_unit:
  en: "the unit of net assets in {file} is not known: set the dataset's net_assets_unit"
  ko: "{file}의 순자산 단위를 알 수 없으니 데이터셋의 net_assets_unit을 설정하세요"
doubt_former: {en: "it differs from the data, but is given as an old value", ko: "데이터와 다르지만 이전 값으로 적혀 있습니다"}
doubt_unclear: {en: "it is unclear whose figure it is, or of what", ko: "어느 항목의 무슨 수치인지 분명하지 않습니다"}
doubt_vague: {en: "its field is only hinted at, and no tag names the data", ko: "무슨 수치인지 분명하지 않고 데이터를 인용하지도 않았습니다"}
foreign_source: {en: "its source, {file}, is not among the data files", ko: "출처({file})가 데이터 파일에 없습니다"}
stray:
  en: "{stated} cites the data, but no entry that the report names has this value."
  ko: "{stated}: 데이터를 인용했지만 보고서에 나온 어느 항목에도 이 값이 없습니다."
no_field: {en: "nothing says which field it is", ko: "어느 항목의 수치인지 알 수 없습니다"}
not_of_record: {en: "it cites the data, but is no field of an entry", ko: "데이터를 인용했지만 데이터의 항목이 아닙니다"}
not_about_data: {en: "it is no figure of the data, but a plan, a forecast or the like", ko: "계획이나 전망처럼 데이터에 없는 종류의 수치입니다"}
in_code: {en: "it is code that names no entry of the data", ko: "데이터의 항목이 나오지 않는 코드입니다"}
in_tag: {en: "it stands within a source tag", ko: "출처 표기 안에 있는 수치입니다"}
no_url: {en: "its source gives no URL", ko: "출처에 URL이 없습니다"}
not_fetched: {en: "the settings leave cited pages unread", ko: "인용한 페이지를 읽지 않도록 설정되어 있습니다"}
unread: {en: "the page could not be read: {reason}", ko: "페이지를 읽지 못했습니다: {reason}"}
unconfirmed: {en: "the cited page neither confirms nor contradicts it", ko: "인용한 페이지로는 맞는지 알 수 없습니다"}

advice_data:
  en: "Restore the missing data or setting, then verify the report again."
  ko: "빠진 데이터나 설정을 채운 뒤 다시 검증하세요."
advice_figures:
  en: "Copy each figure from the data, then work out again the totals that depend on it."
  ko: "수치를 데이터의 값으로 고치고, 그 수치에서 나온 합계도 다시 계산하세요."
advice_invented:
  en: "Where the data has no value, say so rather than giving a figure."
  ko: "데이터에 값이 없으면 수치를 적지 말고 없다고 밝히세요."
advice_names:
  en: "Write each name as the data has it, with its class."
  ko: "이름은 클래스까지 데이터에 있는 대로 적으세요."
advice_sums:
  en: "Work out the weights, totals and averages again."
  ko: "비중, 합계, 평균을 다시 계산하세요."
advice_plainer:
  en: "Say which entry, field and period each figure is of, or cite its real source."
  ko: "수치마다 항목, 지표, 기간을 밝히거나 실제 출처를 적으세요."
advice_certainty:
  en: "State the outlook as a range, with its conditions and assumptions."
  ko: "전망은 조건과 가정을 붙여 범위로 제시하세요."
advice_probabilities:
  en: "Describe each scenario by its conditions, with no percentage."
  ko: "시나리오는 확률 없이 조건으로 설명하세요."
advice_sources:
  en: "Give each factual figure a source: the data file, or a publisher with a live URL and a date."
  ko: "사실 수치마다 출처를 붙이세요. 데이터 파일명, 또는 기관명과 열리는 URL, 날짜를 적습니다."
