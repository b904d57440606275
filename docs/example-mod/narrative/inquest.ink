=== inquest ===
~ visits = 1
- (yard)
# ui:show_map
+ [Sluice #place:Sluice]
    Something is caught in the grating. # evidence:WatchRoll
    -> yard
+ [Counting house #place:Counting] -> testimony

= testimony
The heron clears his long throat. # hearing:Inquest # char:heron
- (again)
+ [Nobody was about that night. #statement:heron]
    Nobody at all. # speaker:heron
+ [#present:WatchRoll]
    Ah. Them. # speaker:heron # hearing
    -> DONE
+ [#wrong]
    That proves nothing. # speaker:heron
- -> again
