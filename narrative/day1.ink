// The first day: three visits about the palace. The hearing that ends it is in hearing1.ink.

VAR saw_shen = false
VAR saw_wen = false
VAR saw_huo = false
VAR saw_luo = false
VAR saw_archive = false
VAR saw_desk = false
VAR saw_brazier = false
VAR saw_shelves = false
VAR saw_window = false
VAR shen_confided = false
VAR huo_spoke = false
VAR luo_slipped = false

=== day_one ===
You climb toward the light, and all the way up you see it again. # bg:palace # cg:arrest:zoom # effect:rain # bgm:court # ambience:rain # objective:Learn what you can before the hearing.
The lanterns. The rain. Your teacher, asking the guards to mind the books.
Then morning, and a black nose pushed into your hand. # cg_hide # effect:clear # effect:petals # ambience:garden # chapter:DayOne # char:smudge:fur:joyful:right # autosave
The first hearing is at sunset. There is time for three visits, and no more. # char:smudge:fur:calm
~ visits = 3
-> palace_map

=== palace_map ===
# ui:show_map # effect:clear # ambience:garden # autosave
+ [Seal Pavilion #place:SealPavilion] -> pavilion
+ [Cells #place:Cells] -> cells
+ [Night Gate #place:NightGate] -> night_gate
+ [Kitchens #place:Kitchens] -> kitchens
+ [Archive #place:ReadingRoom] -> reading_room
+ [Hall of Hearing #place:HallOfHearing] -> first_hearing

=== pavilion ===
Lady Shen does not turn round. She has been watching you in the pond. # bg:palace # char_hide # char:shen:robe:calm:right # effect:petals
You have cobwebs in your hair, apprentice. Very old ones. # char:shen:robe:sly # speaker:shen
Your teacher never forged a word. She only read one she should not have. # speaker:shen
- (ask)
* “Then who held the seal that night?” # speaker:lin
    It lay in the archive, where it always lies. Ask anyone. # char:shen:robe:calm # speaker:shen
    They have all learned the answer by heart. # char:shen:robe:sly # speaker:shen
    -> ask
* {holds("WaxCrumbs")} [Open your hand, and show her the red wax.]
    ~ shen_fear += 1
    The fan stops. # char:shen:robe:afraid
    Wash that hand before you go into the hall. # speaker:shen
    -> ask
* {holds("ScorchedLedger")} [Show her the scorched ledger.] -> ledger
+ [Bow, and leave her to her fish.]
    How restful, a visitor who wants nothing. # char:shen:robe:calm # speaker:shen
    -> palace_map

= ledger
I was told that this had been burned. # char:shen:robe:afraid # speaker:shen # sfx:page
Her thumb finds the scorched line before her eyes do.
+ “Whoever signed it was only obeying. I want the one who gave the order.” # speaker:lin
    ~ shen_trust += 2
    ~ shen_confided = true
    It came under my door at dusk. Sign, it said, and leave the box on the step. # char:shen:robe:calm # speaker:shen
    So I signed. I have a son, and he is six. # char:shen:robe:afraid # speaker:shen
    Keep my name out of that hall, and you will have a friend in this one. # char:shen:robe:calm # speaker:shen # ally:Shen
+ “You knew which line to look at, my lady.” # speaker:lin
    ~ nerve += 1
    ~ shen_hostility += 1
    And you do not know when to stop reading. It runs in your school. # char:shen:robe:angry # speaker:shen
    If you want a night’s adventures, ask Captain Huo why he oils his hinges. # char:shen:robe:sly # speaker:shen
- -> palace_map

=== cells ===
She has scratched a poem into the wall, and already corrected it twice. # bg:cell # char:wen:robe:calm:right # ambience:cave
Lin. You went down there, after I told you not to. # char:wen:robe:angry # speaker:wen
Was it very beautiful? # char:wen:robe:sly # speaker:wen
+ “Why didn’t you tell them you were in the bell tower?” # speaker:lin
    Because they would ask who sent me up there, and I am fond of him. # char:wen:robe:afraid # speaker:wen
+ “Are they feeding you?” # speaker:lin
    ~ wen_affection += 1
    Millet. I have been counting it, for something to catalogue. # char:wen:robe:calm # speaker:wen
- Now listen. A liar learns his story from the front. Press him anywhere, and he adds to it. # char:wen:robe:calm # speaker:wen
~ wit += 1
Then lay one paper against one sentence. Never wave the whole bundle. # speaker:wen
Something sneezes inside your sleeve. # char:smudge:fur:joyful:left # sfx:bark
~ vat_heard_of = true
So he found you. I wrote his story in the back of your journal, years ago. You never look at the back. # char:wen:robe:sly # speaker:wen
-> palace_map

=== night_gate ===
It is always night under the Night Gate. Captain Huo fills most of it. # bg:gate # char:huo:robe:calm:right
Nobody passed on the ninth. It’s in the book. # speaker:huo
He says it to a spot just above your head.
+ {holds("GateTally")} [Lay the half tiger in his palm.]
    He takes the other half from his belt. They close without a seam. # char:huo:robe:afraid # sfx:pickup
    -> confession
+ {wit > 0} “I didn’t say which night, Captain.” # speaker:lin
    His ears turn slowly red. # char:huo:robe:afraid
    -> confession
+ “She taught your daughter to write her name.” # speaker:lin
    She did. Took her all winter. # char:huo:robe:calm # speaker:huo
    -> confession
+ “A gate that nobody uses, and such well-oiled hinges.” # speaker:lin
    ~ nerve += 1
    ~ huo_trust -= 1
    I like a quiet gate. Let’s see how quietly it shuts behind you. # char:huo:robe:angry # speaker:huo # effect:shake
    -> palace_map

= confession
Midnight. One courier, hooded, with a sealed tube and a good pass. I opened up myself. # char:huo:robe:calm # speaker:huo
By morning there was a new page in my book, in my own writing. Neater than mine. # char:huo:robe:angry # speaker:huo
~ huo_trust += 2
~ huo_spoke = true
Say it in the hall, and say that I said it. And next time you go below, take me. # char:huo:robe:calm # speaker:huo # evidence:MidnightCourier # ally:Huo
-> palace_map

=== kitchens ===
Steward Luo is behind the kitchens, telling something to a basket of turnips. # bg:palace # char_hide # char:luo:robe:calm:right
“…at her desk, with the seal at her elbow.” Oh! I was only, ah, counting. # char:luo:robe:afraid # speaker:luo
+ [Let Smudge beg for a dumpling.]
    ~ luo_affection += 2
    ~ luo_slipped = true
    Who’s a hungry scholar? There. She never touched hers, you know. # char:smudge:fur:joyful:left # char:luo:robe:sly # speaker:luo
    It was still outside the door at dawn, just where I… where she… # char:luo:robe:afraid # speaker:luo
    ~ wit += 1
    He remembers something on the boil, a long way off. # char_hide:luo
+ “Who wrote that speech for you?” # speaker:lin
    ~ nerve += 1
    ~ luo_fear += 1
    Nobody! It’s all my own. I have it here in writing. # speaker:luo
    He hears himself, and eats the paper.
- -> palace_map

=== reading_room ===
The guards have searched the reading room as pigs search a garden. # bg:archive
One of them is coming back. You have time for two good looks.
~ looks = 2
- (look)
# ui:show_investigation
+ [Her desk #place:Desk]
    Smudge puts his paws on the blotter and sneezes. Red crumbs roll out from under it. # sfx:sniff
    In forty years she has never sealed anything but in black. # speaker:lin # evidence:WaxCrumbs
+ [The brazier #place:Brazier]
    ~ wit += 1
    Full of ash, in the warmest week of spring. She would freeze before she lit a fire near books.
+ [The shelves #place:Shelves]
    Every case is tipped out but one. The star tables are not here at all.
+ [The moon window #place:MoonWindow]
    It looks straight at the bell tower. Someone sitting here could have watched her lamp all night.
+ [Slip away] -> palace_map
- -> look
