"""After Continue: the day, the objective and the open leads."""

from typing import TYPE_CHECKING

from game.rules.phrase import say
from game.scenes.menu import Menu
from game.scenes.scope import SceneScope
from game.scenes.story.pages import LEADS_A_PAGE, draw_recap, open_leads
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.geometry import SAFE, Rect

if TYPE_CHECKING:
    from game.scenes.app import App


class RecapScene(Menu):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        super().__init__(scope, app, SceneId.RECAP, Rect.around(*SAFE.centre, 860, 560), say("Where you were"))
        room, leads = self.room, open_leads(app)
        if len(leads) > LEADS_A_PAGE:
            more = say("{count} more are in your journal.", count=len(leads) - LEADS_A_PAGE + 1)
            leads[LEADS_A_PAGE - 1 :] = [more]
        draw_recap(app, leads, self.canvas, Rect(room.x + 20, room.y, room.width - 40, room.height - 80))
        widgets.button(self.canvas, Rect.around(SAFE.centre[0], room.bottom - 40, 240, 46), say("Go on"), self.close)
