vec3 finish(vec3 colour) {
    return mix(colour, dot(colour, vec3(0.3, 0.6, 0.1)) * vec3(1.15, 1.0, 0.75), amount);
}
