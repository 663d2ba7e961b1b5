MISATTRIBUTION:
  severity: high
  summary: The cited page does not say what the signal says, or is by someone else.
  why: >-
    A live link lends its authority to whatever stands beside it. A wrong publisher or author, and a
    figure that is provably wrong, are corrected from the page. Any other fault goes back to the
    author. A signal whose page is beyond doubt about something else is removed.
  bad: 'Page: "Tollen Glass cut its gas use by 16%." Title: "Tollen Glass saves gas" Summary: "Tollen Glass cut its gas use by 60%."'
  good: 'Page: "Tollen Glass cut its gas use by 16%." Title: "Tollen Glass saves gas" Summary: "Tollen Glass cut its gas use by 16%."'
ALTERNATIVE_VERIFIED:
  severity: medium
  summary: The link is dead, but another page backs the whole signal.
  why: The news is real and only its address is not, so the source is swapped.
  bad: A link that answers 404.
  good: The same signal, citing the page that confirms it.
CONFIRMED_HALLUCINATION:
  severity: critical
  summary: The link is dead or missing, and a search that worked found no such news.
  why: Models invent plausible addresses for plausible events. The signal is removed.
  bad: A product launch that nobody reports, with a link that redirects to the home page.
  good: A signal that cites a page which exists.
PARTIAL_VERIFICATION:
  severity: medium
  summary: Only part of the signal could be confirmed, so it is held.
  why: >-
    The judge is unsure, a paywall hides the article, one source alone reports it, or other sources
    give other details.
  bad: A layoff figure that stands behind a paywall.
  good: A signal that cites an open page.
VERIFIED_WITH_ENRICHMENT:
  severity: medium
  summary: Two independent sources confirm a signal that was suspected of being made up.
  why: The confirming pages and their specifics are added, so that readers can see them too.
  bad: A suspect signal with one link.
  good: The same signal with `corroborating_sources`.
HIGH_FABRICATION_RISK:
  severity: critical
  summary: Nobody else confirms the signal, and it has no specifics.
  why: Nothing can be checked, so it is held and its removal is advised.
  bad: Some cities are said to be testing weather control.
  good: Orsk council began a cloud-seeding trial on 3 May.
MINOR_OVERINTERPRETATION:
  severity: medium
  summary: The signal is surer than its source.
  why: A possibility or a ceiling is passed on as a fact. The author must soften it.
  bad: The dam will cut floods by 20%. (The page says "could cut floods by up to 20%".)
  good: The dam may cut floods by up to 20%.
CONFIRMED_OVERINTERPRETATION:
  severity: high
  summary: The signal's scope or weight goes far beyond its source.
  why: A small trial becomes a cure, or one shop a whole industry. It deserves a lower significance.
  bad: A spray ends hay fever for everyone. (The page reports a pilot with 14 volunteers.)
  good: A spray eased hay fever in a pilot with 14 volunteers.
OUTDATED_SIGNAL:
  severity: low
  summary: The date is right, but the page was old when the signal was detected.
  why: It is released with lower freshness. Raise this rule to high to hold such signals.
  bad: A report of last spring, detected today.
  good: A report of this week.
CONFIRMED_TEMPORAL_ERROR:
  severity: high
  summary: The date is wrong, or something old is told as recent.
  why: Agents take the day of the crawl for the day of publication, and drop a statistic's base year.
  bad: The line opened this week. (The page is from 2021.)
  good: The line opened in June 2021.
ENRICHABLE:
  severity: medium
  summary: The signal is vague, but its sources have the specifics.
  why: Names, figures and dates are what make a signal usable, so they are added under `specifics`.
  bad: A carmaker is building a big factory.
  good: Velt Motors is building a $900 million factory in Arden.
LOW_VALUE_VAGUE:
  severity: high
  summary: The signal is vague, and no source makes it concrete.
  why: Nobody can act on it, so it is held and its removal is advised.
  bad: Much could change in many fields.
  good: A signal with a date, figure, actor, place or mechanism.
VERIFIED_CROSS_SOURCE:
  severity: medium
  summary: A tier 1 or 2 source confirms what a weak source reports.
  why: The better source is added to the signal.
  bad: A merger cited from a forum alone.
  good: The same signal with the regulator's notice among its `corroborating_sources`.
UNVERIFIED_FROM_LOW_SOURCE:
  severity: high
  summary: Only weak sources carry the signal.
  why: A weighty claim needs a tier 1 or 2 source, so it is held.
  bad: A bank failure that only blogs report.
  good: A signal that a newspaper or an authority confirms.
INCONCLUSIVE:
  severity: medium
  summary: A page or the search could not be had, so the signal is held.
  why: A bot wall, an outage or a timeout proves nothing either way. The message names the cause.
  bad: A link that answers 503.
  good: The same signal, checked again once the site is back.
