"""A player's keys and mouse, given to the real input layer."""


def tap(screen, *buttons):
    for button in buttons:
        screen.app.input.press(button)
        screen.app.input.release(button)
        screen.app.animate(1 / 60)


def controls(screen):
    return {control.name: control for control in screen.app.scopes[-1].focus.controls}


def click(screen, name):
    screen.app.input.move(*screen.app.scopes[-1].focus.centre_of(controls(screen)[name]))
    tap(screen, "mouse1")


def top(screen):
    return screen.app.manager.stack[-1].scene
