"""What is on screen: the scene manager, its table, and a module or folder for each scene.
A scene acquires through its scope, sends commands and draws state."""
