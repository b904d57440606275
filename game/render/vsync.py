"""Turns the wait for the display's refresh on and off. Panda3D reads its own switch only as a window opens."""

import ctypes
import sys
from ctypes import CFUNCTYPE, c_char_p, c_int, c_ulong, c_void_p

CGL_SWAP_INTERVAL = 222


def set_vsync(on: bool) -> bool:
    """For the OpenGL context that is current. False if there is none yet, or its driver has no such switch."""
    try:
        return _set_interval(int(on))
    except (OSError, AttributeError):
        return False


if sys.platform == "win32":

    def _set_interval(interval: int) -> bool:
        find = ctypes.WinDLL("opengl32").wglGetProcAddress
        find.restype = c_void_p
        address = find(b"wglSwapIntervalEXT")
        return bool(address and ctypes.WINFUNCTYPE(c_int, c_int)(address)(interval))

elif sys.platform == "darwin":

    def _set_interval(interval: int) -> bool:
        cgl = ctypes.CDLL("/System/Library/Frameworks/OpenGL.framework/OpenGL")
        cgl.CGLGetCurrentContext.restype = c_void_p
        context = c_void_p(cgl.CGLGetCurrentContext())
        return bool(context) and not cgl.CGLSetParameter(context, CGL_SWAP_INTERVAL, ctypes.byref(c_int(interval)))

else:

    def _set_interval(interval: int) -> bool:
        glx = ctypes.CDLL("libGL.so.1")
        glx.glXGetCurrentDisplay.restype = glx.glXGetProcAddressARB.restype = c_void_p
        glx.glXGetCurrentDrawable.restype, glx.glXQueryExtensionsString.restype = c_ulong, c_char_p
        display, drawable = c_void_p(glx.glXGetCurrentDisplay()), glx.glXGetCurrentDrawable()
        # GLX gives an address for any name at all, so the list of extensions is what tells.
        offered = (glx.glXQueryExtensionsString(display, 0) or b"").split() if display and drawable else []
        if b"GLX_EXT_swap_control" in offered:
            swap = CFUNCTYPE(None, c_void_p, c_ulong, c_int)(glx.glXGetProcAddressARB(b"glXSwapIntervalEXT"))
            swap(display, drawable, interval)
            return True
        if b"GLX_MESA_swap_control" in offered:
            return not CFUNCTYPE(c_int, c_int)(glx.glXGetProcAddressARB(b"glXSwapIntervalMESA"))(interval)
        return False
