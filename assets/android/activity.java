// cargo-quad-apk splices each section into miniquad's MainActivity.java. The native methods are in
// src/platform/android/callbacks.rs. It can't take lambdas, and scripts/check-android compiles and runs it.

//% IMPORTS
import android.media.AudioManager;
import android.net.Uri;
//% END

//% MAIN_ACTIVITY_BODY
private static native void resumeGame();
private static native void pauseGame();
private static native void wakeGame();
private static native int keyAtPlace(int keyCode, int scanCode, int symbol);
private static native void documentPicked(int requestCode, Uri document);

@Override
public boolean dispatchKeyEvent(KeyEvent event) {
    // miniquad's view would swallow the volume and media buttons.
    if (event.isSystem() && event.getKeyCode() != KeyEvent.KEYCODE_BACK) return false;
    view.onKey(view, keyAtPlace(event.getKeyCode(), event.getScanCode(), event.getUnicodeChar(0)), event);
    wakeGame();
    return true;
}

@Override
public boolean dispatchTouchEvent(MotionEvent event) {
    boolean handled = super.dispatchTouchEvent(event);
    wakeGame();
    return handled;
}
//% END

//% MAIN_ACTIVITY_ON_CREATE
setVolumeControlStream(AudioManager.STREAM_MUSIC);
//% END

//% MAIN_ACTIVITY_ON_RESUME
resumeGame();
//% END

//% MAIN_ACTIVITY_ON_PAUSE
pauseGame();
//% END

//% MAIN_ACTIVITY_ON_ACTIVITY_RESULT
documentPicked(requestCode, resultCode == RESULT_OK && data != null ? data.getData() : null);
//% END
