"""A surface to draw on. What is added later stands in front, and all of it goes when the canvas is cleared."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from panda3d.core import NodePath, Texture

from game.meshes import CORNERS
from game.rules.phrase import Phrase
from game.scope import Scope
from game.ui import fast_path
from game.ui.focus import Control, Focus
from game.ui.geometry import Rect
from game.ui.kit import Kit
from game.ui.label import Label, Style
from game.ui.mesh import Lines, Mesh
from game.ui.palette import WHITE, Colour

WHOLE = Rect(0, 0, 1, 1)


class Canvas:
    """Move, turn, scale, fade or hide it through `node`: x and y are design units, and `set_h` turns clockwise."""

    def __init__(self, scope: Scope, kit: Kit, parent: NodePath, focus: Focus) -> None:
        self.kit, self.focus = kit, focus
        self._own = scope.child()
        self.node = parent.attach_new_node("canvas")
        self._own.defer(self.node.detach_node)
        self.scope = self._own.child()  # holds what is drawn now
        self._texts: dict[Label | Canvas, None] = {}
        self._pictures: list[tuple[NodePath, float]] = []  # each with its texels to a design unit
        self._draw: Callable[[Canvas], object] | None = None

    @property
    def labels(self) -> Iterator[Label]:
        for text in self._texts:
            yield from text.labels if isinstance(text, Canvas) else (text,)

    def child(self, x: float = 0, y: float = 0) -> "Canvas":
        child = Canvas(self.scope, self.kit, self.node, self.focus)
        child.node.set_pos(x, y, 0)
        self._texts[child] = None
        child._own.defer(lambda: self._texts.pop(child, None))
        return child

    def fitted(self, draw: Callable[["Canvas"], object]) -> "Canvas":
        """A child for things that are laid out round their text. Each `refresh` clears it and calls `draw` again."""
        child = self.child()
        child._draw = draw
        draw(child)
        return child

    def clear(self) -> None:
        self.scope.close()
        self.scope = self._own.child()
        self._texts.clear()
        self._pictures.clear()
        self.node.node().remove_all_children()

    def close(self) -> None:
        self._own.close()

    def refresh(self) -> None:
        """Lay all text out again. The focus stays on the control that takes the place of its own."""
        if self._draw is None:
            self._choose_samplers(self._pictures)
            for text in list(self._texts):
                text.refresh()
            return
        before, current = self.focus.under(self.node), self.focus.current
        self.clear()
        self._draw(self)
        if current in before and (after := self.focus.under(self.node)):
            self.focus.move_to(after[min(before.index(current), len(after) - 1)])

    def label(self, words: Phrase | str, box: Rect, style: Style) -> Label:
        label = Label(self.kit, self.node, words, box, style)
        self._texts[label] = None
        return label

    def control(
        self,
        box: Rect,
        name: Phrase | str,
        press: Callable[[], object],
        show_focus: Callable[[bool], object],
        *,
        by_keys: bool = True,
    ) -> Control:
        """Make an area pressable. `widgets` has the usual looks."""
        control = Control(self.node, box, self.kit.words(name), press, show_focus, by_keys)
        self.scope.defer(self.focus.add(control))
        return control

    def mesh(self, picture: str | Texture | None = None) -> Mesh:
        return Mesh(self.node, self.kit.texture(picture) if isinstance(picture, str) else picture)

    def picture(self, picture: str | Texture, box: Rect, tint: Colour = WHITE, part: Rect = WHOLE) -> NodePath:
        """Stretch a picture, or the `part` of it given in shares of its size, over a box."""
        us, vs = (part.x, part.right), (part.y, part.bottom)
        return self._stretch(picture, (box.x, box.right), (box.y, box.bottom), us, vs, tint)

    def stamp(self, id: str, x: float, y: float, scale: float = 1, tint: Colour = WHITE) -> NodePath:
        """A picture at the size it was drawn for, centred on a point, about which it turns and scales."""
        width, height = self.kit.size_of(id)
        node = self.picture(id, Rect.around(0, 0, width * scale, height * scale), tint)
        node.set_pos(x, y, 0)
        return node

    def frame(self, id: str, box: Rect, border: float, tint: Colour = WHITE, tail: float = 0) -> NodePath:
        """Stretch only the middle of a picture, so that its edges keep their brushwork. `tail` widens the right one."""
        width, height = self.kit.size_of(id)
        right = border + tail
        shrink = min(1, box.width / (border + right), box.height / (2 * border))
        return self._stretch(
            id,
            (box.x, box.x + border * shrink, box.right - right * shrink, box.right),
            (box.y, box.y + border * shrink, box.bottom - border * shrink, box.bottom),
            (0, border / width, 1 - right / width, 1),
            (0, border / height, 1 - border / height, 1),
            tint,
        )

    def fill(self, box: Rect, colour: Colour, bottom: Colour | None = None) -> NodePath:
        """A flat wash, or one that runs from `colour` down to `bottom`."""
        corners = CORNERS * (box.width, box.height) + (box.x, box.y)
        if bottom:
            return self.mesh().set_quad(corners, colours=(colour, colour, bottom, bottom)).node
        node = self.mesh().set_quad(corners).node
        node.set_color_scale(colour)
        return node

    def divide(self) -> None:
        """For speed with no GPU: call it between large upright pictures and a crowd of turned ones."""
        fast_path.divide(self.node, self.kit.region.window)

    def _stretch(self, picture: str | Texture, xs: Lines, ys: Lines, us: Lines, vs: Lines, tint: Colour) -> NodePath:
        texture = self.kit.texture(picture) if isinstance(picture, str) else picture
        node = self.mesh(texture).set_grid(xs, ys, us, vs).node
        node.set_color_scale(tint)
        texels_a_unit = max(_steepest(xs, us) * texture.x_size, _steepest(ys, vs) * texture.y_size)
        self._pictures.append((node, texels_a_unit))
        self._choose_samplers(self._pictures[-1:])
        return node

    def _choose_samplers(self, pictures: list[tuple[NodePath, float]]) -> None:
        pixels_a_unit = self.kit.scale * abs(self.node.get_net_transform().get_scale().x) or 1
        for node, texels_a_unit in pictures:
            texture = node.get_texture()
            node.set_texture(texture, fast_path.sampler(texture, texels_a_unit / pixels_a_unit))


def _steepest(places: Lines, shares: Lines) -> float:
    """The greatest share of a picture that one design unit shows."""
    steps = zip(pairwise(places), pairwise(shares), strict=True)
    return max((abs((v - u) / (b - a)) for (a, b), (u, v) in steps if abs(b - a) >= 1), default=1)
