// What a filter's pass can read and must write. Colours are linear and may exceed 1.
in vec2 uv;
out vec4 result;

uniform vec2 texel;          // the size of one pixel of this pass
uniform sampler2D shrunk;    // the unfiltered scene; alpha is the brightest value that went into each pixel
uniform sampler2D previous;  // what the pass before this one drew
uniform sampler2D under;     // what was last drawn at this pass's size
uniform sampler2D small;

// The picture so far. Alpha is how much of the full-size scene's fine detail it keeps.
vec4 picture(vec2 at) {
    vec4 colour = texture(small, at);
    return UNTOUCHED > 0.0 ? vec4(colour.rgb, 1.0) : colour;
}
