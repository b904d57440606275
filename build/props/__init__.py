"""The dungeon's props, modelled from boxes and turned shapes and written as Blender's exporter writes GLB.
`python -m build.props` remakes models/props. Axes are glTF's: Y up, front toward +Z, one metre to the tile."""
