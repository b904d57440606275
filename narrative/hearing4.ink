// The fourth hearing: the Censor calls himself, and confesses to too much.

VAR pei_confessed = false

=== fourth_hearing ===
Sunset. The bench is empty, except for a hat. # bg:hall # bgm:hearing # ambience:none # objective:Hear the Censor’s testimony. # autosave
The court calls Pei Zhong, of no fixed office. I shall also be keeping order, so do not get ideas. # char:pei:plain:calm:right # speaker:pei # sfx:gavel
First I shall put the ministers’ case, as well as it can be put. Break it properly. # speaker:pei
-> opening

= recess
I have never had to coach anyone to destroy me. # char:pei:plain:angry:right # speaker:pei # sfx:gavel
{
- not two_seals:
    I said that there is one seal. What did you find in the foundry? Again. # char:pei:plain:calm # speaker:pei
- not register:
    I said that I never doubted. You have it in my own writing that I did. Again. # char:pei:plain:calm # speaker:pei
- else:
    Look at the false gate page, and ask yourself what I have for lunch. No, I withdraw that. Again. # char:pei:plain:calm # speaker:pei
}
-> opening

= opening
Without the hat he looks like a heron in a bath. # hearing:FourthHearing
-> one_seal

= one_seal
+ [An emperor may use a secretary. The hand does not matter. #statement:pei]
    Then what makes an edict an edict? # speaker:lin
    The seal. A turnip would be law, if it were sealed. # char:pei:plain:sly # speaker:pei
+ [There is only one Inner Seal, and all the edicts bear it. #statement:pei]
    Has anybody checked? # speaker:lin
    It is treason to suppose that it needs checking. # char:pei:plain:calm # speaker:pei
+ [#present:SealMould #present:ChippedSeal] -> two_seals
+ [#wrong] -> overruled(-> one_seal)
- -> one_seal

= two_seals
There are two seals. The real one sat in its box for three years, until he sent for it on the ninth. # speaker:lin
Then the edicts are void, and so are most of the people in this room. Next, the conduct of the prosecutor. # char:pei:plain:sly # speaker:pei
-> doubt

= doubt
+ [I brought the charge because an edict told me to. #statement:pei]
    The last one. Number four hundred and twelve. # speaker:lin
    It was blotted. I remember thinking that it looked as if someone had wept on it. # char:pei:plain:calm # speaker:pei
+ [Until yesterday, I had no reason to doubt the edicts. #statement:pei]
    {pei_doubts: Your cuff is still scorched, Censor.|None at all?} # speaker:lin
    That is not evidence. Come along. I know that you have it. # char:pei:plain:angry # speaker:pei
+ [#present:BurntLetter] -> register
+ [#wrong] -> overruled(-> doubt)
- -> doubt

= register
~ pei_confessed = true
You read the loan register, and saw three empty years. You took it below in your court slippers, and set fire to it. # speaker:lin # char:pei:plain:afraid
It took most of a candle. # speaker:pei
{pei_warned: He nods to you, as if you had arrived on time.|He had known that it was coming. It does not seem to help.}
The ministers are whispering. They need a forger, and here is a man with no friends. You watch him see it, and decide.
-> confession

= confession
+ [I had a key to the bedchamber, and I gained the most. #statement:pei]
    Then where is the Emperor? # speaker:lin
    I have forgotten. It has been a busy week. # char:pei:plain:afraid # speaker:pei
+ [I am the forger. Release Keeper Wen. #statement:pei]
    Why are you doing this? # speaker:lin
    Because it balances. One guilty man, one innocent woman. Do not check the working. # char:pei:plain:calm # speaker:pei
+ [#present:NeatPage] -> oil
+ [I forged the gate page too, at my desk, over my usual cup of hot water. #statement:pei]
    Nothing to eat? # speaker:lin
    I have not touched meat or oil for twenty years. Ask anyone who has had me to dinner. # char:pei:plain:sly # speaker:pei
+ [#present:NeatPage] -> oil
+ [#wrong] -> overruled(-> confession)
- -> confession

= oil
Whoever wrote this page had sesame oil on his fingers. You couldn’t forge it, Censor. You’d have had to enjoy something. # speaker:lin # hearing
Acquitted for want of appetite. How humiliating. # char:pei:plain:afraid # speaker:pei
And if they hang you, they stop looking. He’s still somewhere, and somebody is still deciding whether he wakes up. # speaker:lin
Yes. I had made it about myself. What do you propose to do with me? # char:pei:plain:calm # speaker:pei
* “Finish the case. I need a judge who has nothing left to lose.” # speaker:lin
    ~ pei_stance += 1
    You have certainly provided one. # char:pei:plain:sly # speaker:pei
* “Write down what you did, all of it, and file it where it can be found.” # speaker:lin
    ~ pei_ideals += 1
    In triplicate. And nowhere near a stove. # char:pei:plain:sly # speaker:pei
- The ministers vote at sunset tomorrow. Bring them the forger or the Emperor, and for preference both. Adjourned. # char:pei:plain:calm # speaker:pei # sfx:gavel
One day remains. Every room in the palace has been searched but the one that he is not supposed to need yet. # bg:palace_night # bgm:title # char:smudge:fur:calm:right # objective
-> night_five
