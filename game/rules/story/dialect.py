"""All that content can say to the story."""

from game.rules.base import Effect
from game.rules.story import effects, schema
from game.scroll import Dialect

EFFECTS: tuple[type[Effect], ...] = (
    effects.SetBackdrop,
    effects.ShowPerson,
    effects.HidePerson,
    effects.SetSpeaker,
    effects.ShowCg,
    effects.HideCg,
    effects.ShowVisual,
    effects.PlayMusic,
    effects.PlayAmbience,
    effects.PlaySound,
    effects.ShowToast,
    effects.ShowPanel,
    effects.GiveEvidence,
    effects.BeginChapter,
    effects.ReachEnding,
    effects.BeginHearing,
    effects.SetObjective,
    effects.SetVariable,
    effects.Autosave,
    effects.TellKnot,
)

DIALECT = Dialect(
    kinds=(
        schema.Campaign,
        schema.Chapter,
        schema.Lead,
        schema.Ending,
        schema.Backdrop,
        schema.Person,
        schema.Stat,
        schema.Evidence,
        schema.Map,
        schema.Investigation,
        schema.Site,
        schema.Hearing,
        schema.SideStory,
    )
)
