"""The widget layer: pictures, labels and buttons on a canvas, their focus, and devices turned into actions.
Everything is measured in design units: a 1280×720 safe area in the middle of the window, with y down."""
