"""Counts what the scenes hold. The overlay shows these counts, and the soak bot and the tests watch them for leaks."""

from typing import TYPE_CHECKING

from panda3d.core import AsyncTaskManager

if TYPE_CHECKING:
    from game.scenes.app import App


def resources(app: "App") -> dict[str, int]:
    window = app.window
    outputs = window.engine.get_windows()
    regions = [region for output in outputs for region in output.get_display_regions()]
    roots = {region.camera.get_top() for region in regions if not region.camera.is_empty()}
    signals = (app.events, app.relaid, app.settings_changed, app.input.typed, app.session.events)
    return {
        "tasks and tweens": len(app.frames) + AsyncTaskManager.get_global_ptr().get_num_tasks(),
        "event hooks": sum(len(signal) for signal in signals),
        "nodes": sum(root.count_num_descendants() for root in roots),
        "lights": sum(len(root.find_all_matches("**/+LightLensNode")) for root in roots),
        "buffers": len(outputs) + len(regions),
        "textures": window.output.get_gsg().prepared_objects.get_num_prepared_textures(),
        "sounds": len(app.mixer.loops) + len(app.mixer.music.claims) + len(app.mixer.ambience.claims),
        "pointer capture": len(app.cursor_hiders) + len(app.scopes),
    }
