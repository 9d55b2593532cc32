// cargo-quad-apk splices each section into miniquad's MainActivity.java. The native methods are in
// src/platform/android/callbacks.rs. It can't take lambdas, and scripts/check-android compiles and runs it.

//% IMPORTS
import android.graphics.Rect;
import android.media.AudioManager;
import android.net.Uri;
import android.view.WindowInsetsController;
import java.util.Collections;
//% END

//% MAIN_ACTIVITY_BODY
private static native void resumeGame();
private static native void pauseGame();
private static native void wakeGame();
private static native void focusChanged(boolean hasFocus);
private static native int keyAtPlace(int keyCode, int scanCode, int symbol);
private static native void documentPicked(int requestCode, Uri document);

// Static, so that it outlasts an activity that Android replaces.
private static volatile boolean keepsScreenOn;

// The game's thread calls this.
public void keepScreenOn(boolean isOn) {
    keepsScreenOn = isOn;
    runOnUiThread(new Runnable() {
        @Override
        public void run() {
            view.setKeepScreenOn(keepsScreenOn);
        }
    });
}

@Override
public void onWindowFocusChanged(boolean hasFocus) {
    super.onWindowFocusChanged(hasFocus);
    if (hasFocus) takeWholeScreen();
    focusChanged(hasFocus);
}

// miniquad hides the system's bars only before Android 11. While they are hidden, an app may claim the whole of each
// edge, so that a drag which starts there moves the piece and isn't taken for Back.
private void takeWholeScreen() {
    if (Build.VERSION.SDK_INT >= 30) {
        WindowInsetsController bars = getWindow().getInsetsController();
        bars.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
        bars.hide(WindowInsets.Type.systemBars());
    }
    if (Build.VERSION.SDK_INT >= 29) {
        // Android clips this to the view, whichever way the phone is turned.
        Rect everywhere = new Rect(0, 0, Short.MAX_VALUE, Short.MAX_VALUE);
        view.setSystemGestureExclusionRects(Collections.singletonList(everywhere));
    }
}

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
view.setKeepScreenOn(keepsScreenOn);
// Android 8 can make the clipboard only on this thread. The game's threads then get the same one.
getSystemService(Context.CLIPBOARD_SERVICE);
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
