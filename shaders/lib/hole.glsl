// Whatever stands between the camera and the player is cut away round them.
flat in vec4 relayed_hole;  // its centre and radius in pixels, and the share of that radius that is open in stone

bool in_hole(vec3 point, float open) {
    vec2 off = gl_FragCoord.xy - relayed_hole.xy, even = fract(floor(gl_FragCoord.xy) * 0.5);
    float dither = fract(even.x + even.y * 1.5), radius = relayed_hole.z * open * (1.0 - 0.3 * dither);
    return point.y < focus.y - 0.2 && dot(off, off) < radius * radius;
}
