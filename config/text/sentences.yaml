# A full stop after these never ends a sentence.
titles: [mr, mrs, ms, dr, prof, st, mt, sen, rep, gov, gen, lt, col, sgt, capt, rev, hon, pres, vs, v, e.g, i.e, cf, viz, approx, ca]
# After these it does not if a number follows.
before_numbers: ["no", nos, fig, figs, p, pp, vol, ch, sec, art, eq, ref, max, min, est, tel, ver,
                 jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec]
# After these, and after initials such as "U.S.", it does only before a word that usually opens one.
abbreviations: [inc, corp, co, ltd, bros, jr, sr, etc, al, dept, univ, ave, blvd]
openers: [The, A, An, It, Its, He, She, They, We, You, I, This, That, These, Those, There, In, "On", At, But, And, However, If, When, After, Then, His, Her, Their, Do]
# A Korean sentence may end in one of these with no full stop.
korean_endings: [니다, 세요, 십시오]

# A clause begins at one of these.
conjunctions: [but, because, although, though, whereas, while, unless, until, if, when, so that, and then, however, except]
# A Korean clause ends in one of these, unless an auxiliary verb follows.
korean_connectives: [지만, 으나, 으며, 하며, 되며, 이며, 하고, 되고, 이고, 했고, 았고, 었고, 였고, 으면, 하면, 되면, 이면, 므로, 는데, 면서, 려면, 거나]
korean_auxiliaries: [있, 싶, 안 되, 안 됩, 안 된, 안 돼, 됩니다, 된다, 계, 합니다, 한다]
