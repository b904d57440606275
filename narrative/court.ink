// What the days and their hearings share.

VAR been_to_shen = false
VAR been_to_wen = false
VAR been_to_huo = false
VAR been_to_luo = false
VAR been_to_pei = false
VAR been_to_archive = false

=== function new_day() ===
~ visits = 3
~ been_to_shen = false
~ been_to_wen = false
~ been_to_huo = false
~ been_to_luo = false
~ been_to_pei = false
~ been_to_archive = false

=== overruled(-> back) ===
{cycle:
- That is an exhibit. I congratulate you. What has it to do with what was said? # char:pei::angry # speaker:pei
- I see the statement, and I see the evidence. They have never met. # char:pei::angry # speaker:pei
- The clerk will record that the apprentice held something up. # char:pei::sly # speaker:pei
- Was that your idea, or the dog’s? I should like to think well of one of you. # char:pei::angry # speaker:pei
}
-> back
