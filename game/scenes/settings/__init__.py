"""The settings screen: what it lists, how a row is drawn and changed, and the wait for a key to rebind.
Each change takes effect at once."""

from game.scenes.settings.rebind import RebindScene
from game.scenes.settings.scene import SettingsScene

__all__ = ["RebindScene", "SettingsScene"]
