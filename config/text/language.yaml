# Frequent words of other languages in Latin script that are not English words too.
foreign:
  [der, das, und, ist, nicht, ein, eine, einen, mit, für, auf, dem, sie, wird, werden, zu, von, bitte, oder, sich, nach, bei,
   le, les, des, est, une, du, et, pour, dans, pas, sur, avec, vous, au, aux, ce, qui, sont, ne, la, de, en, un,
   el, los, las, que, una, por, para, con, del, es, se, y, su, está, lo,
   il, di, che, della, è, gli, sono, não, uma, em, da, dos, het, een, niet, zijn, voor, och, att, är, og, ikke,
   nie, jest, się, bir, ve, için, yang, dan, untuk, dengan, tidak, ini, và, của, không, là, các]
# English function words that other languages have too.
shared: [a, i, in, s, do, me, as, an, am, was, so]
