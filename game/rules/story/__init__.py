"""The story: Ink lines and their tags, the stage, evidence and relations, the palace map and hearings.
`rules` is the way in; views read its state and never touch the Ink runtime."""
