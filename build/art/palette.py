"""The colours of everything above ground."""

INK = "#191720"
SLATE = "#39465a"
MIST = "#8b93a3"
PAPER = "#efe3c8"
SHELL = "#fbf4e2"
CINNABAR = "#c33a28"
LACQUER = "#7a2024"
AMBER = "#eea565"
GOLD = "#d6a548"
OCHRE = "#a9794a"
JADE = "#4b7f78"
WHITE = "#ffffff"  # for pictures that the game tints
