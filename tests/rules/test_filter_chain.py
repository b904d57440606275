from game.packs import Packs
from game.rules import filter_chain
from game.rules.content import Content

SEPIA = {"levels/a.scroll": 'define filter { title "Sepia"; finish "sepia.glsl"; } as Sepia;'}


def test_two_mods_filters_of_one_name_are_switched_apart(mod):
    chain = filter_chain.chain(Content(Packs.load([mod(SEPIA, "ant"), mod(SEPIA, "bee")])).library)
    ant, bee = chain[-2:]
    off = filter_chain.switched(chain, (), ant, on=False)
    assert (ant.is_among(off), bee.is_among(off)) == (True, False)

    stored_without_packs = ("Sepia", "FromARemovedMod")
    assert filter_chain.switched(chain, stored_without_packs, ant, on=True) == ("FromARemovedMod", "bee:Sepia")
