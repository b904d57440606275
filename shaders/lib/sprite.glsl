uniform vec4 feet;
uniform vec4 cell;  // the corner and size of the frame in its sheet, in texels
uniform vec4 filled;  // the two corners of the part of a frame that is worth drawing, from 0 to 1

// A place on the frame (0 to 1) as metres to the right of the feet and above them.
vec2 reach_of(vec2 place) { return (place - vec2(0.5, 0.0)) * cell.zw / TEXELS_A_METRE; }

// That place on an upright cut-out that faces a light, which is how a sprite casts its outline.
vec3 facing(vec2 to_light, vec2 place, float forward) {
    vec2 front = normalize(to_light + 1e-5), reach = reach_of(place);
    return feet.xyz + vec3(vec2(-front.y, front.x) * reach.x + front * forward, reach.y);
}
