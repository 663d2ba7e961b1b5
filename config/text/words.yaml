english:
  stop:
    [a, an, the, and, or, but, if, then, than, so, as, at, by, for, from, in, into, of, "on", onto, to, with, is, are, was, were, be,
     been, being, am, do, does, did, has, have, had, having, will, would, shall, should, can, could, may, might, must, it, its, this,
     that, these, those, there, here, he, she, they, them, his, her, him, their, we, us, our, you, your, i, me, my, who, whom, whose,
     which, what, when, where, why, how, also, such, very, just, about, please, each, any, some, while, s]
  irregular:
    {rose: rise, risen: rise, fell: fall, fallen: fall, grew: grow, grown: grow, said: say, made: make, took: take, taken: take,
     gave: give, given: give, went: go, gone: go, goes: go, came: come, ran: run, began: begin, begun: begin, bought: buy, sold: sell,
     paid: pay, built: build, held: hold, kept: keep, lost: lose, won: win, found: find, told: tell, got: get, sent: send, spent: spend,
     shown: show, seen: see, led: lead, met: meet, wrote: write, written: write, broke: break, broken: break, chose: choose,
     chosen: choose, worn: wear, wore: wear, known: know, knew: know, brought: bring, thought: think, became: become, drove: drive,
     driven: drive, used: use, using: use, died: die, children: child, men: man, women: woman, feet: foot, teeth: tooth, news: news}
korean:
  stop: [그, 이, 저, 것, 수, 등, 및, 또는, 또, 또한, 그리고, 그러나, 하지만, 때, 위해, 위한, 대한, 대해, 통해, 따라, 따르면, 경우, 해당, 있, 하, 되, 주, 한, 할, 된, 될,
         합니다, 됩니다, 입니다, 있습니다, 있다, 있는, 한다, 했다, 된다, 하는, 하세요, 하십시오, 주세요, 주십시오]
  particles:
    [은, 는, 이, 가, 을, 를, 의, 에, 와, 과, 도, 만, 로, 으로, 에서, 에게, 께서, 한테, 까지, 부터, 보다, 처럼, 마다, 조차, 이나, 이란, 라는, 이라는, 라고, 이라고,
     에는, 에도, 에만, 에서는, 에서도, 에서만, 에서의, 에게는, 로는, 로도, 로의, 으로는, 으로도, 으로의, 로서, 으로서, 로써, 으로써, 로부터, 으로부터,
     와는, 과는, 와의, 과의, 까지는, 까지의, 부터는, 보다는, 만을, 만이, 입니다, 이다, 이며, 이고, 이었다, 였다, 이에요, 예요, 이었습니다, 였습니다, 이므로, 이지만, 이면]
  # What turns a noun into a verb, in the forms that endings attach to, and in forms that stand alone.
  light_verbs: [하, 했, 하였, 하겠, 되, 됐, 되었, 시키, 시켰]
  light_forms:
    [한, 할, 함, 해, 한다, 합니다, 한다고, 한다는, 한다면, 합니까, 하여, 하여야, 해서, 해야, 해도, 해요, 해라, 해주세요, 해주십시오,
     된, 될, 됨, 돼, 된다, 됩니다, 된다고, 된다는, 되어, 되어야, 돼야, 시켜, 시킨, 시킬, 시킵니다, 시킨다]
  endings:
    [다, 고, 며, 면, 는, 은, 을, 지, 기, 게, 던, 도록, 지만, 거나, 므로, 면서, 려면, 는지, 는데, 다고, 다는, 다며, 으며, 으면, 으나, 으므로, 어요, 아요,
     습니다, 습니까, 세요, 으세요, 십시오, 으십시오, 시기, 나요, 었다, 았다, 었습니다, 았습니다, 어야, 아야, 는다]
