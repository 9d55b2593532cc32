// In Activity's package, so that it can call the protected methods as Android does.
package android.app;

import android.content.Intent;
import android.net.Uri;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import games.stackwell.stackwell.MainActivity;
import java.io.File;

/** Does to the activity what Android would, in the same order. */
class Phone {
    Activity activity;

    void launch() {
        create();
        comeBack();
    }

    void create() {
        activity = new MainActivity();
        activity.onCreate(null);
    }

    void comeBack() {
        activity.onResume();
        SurfaceHolder holder = activity.stubView().getHolder();
        holder.stubCallback.surfaceCreated(holder);
        holder.stubCallback.surfaceChanged(holder, 0, 400, 700);
    }

    /** The finger that swipes the app away is cancelled, and the surface goes with no delay at all. */
    void leave() {
        activity.onPause();
        touch(MotionEvent.ACTION_CANCEL);
        SurfaceHolder holder = activity.stubView().getHolder();
        holder.stubCallback.surfaceDestroyed(holder);
        activity.onStop();
    }

    /** As at dark mode, split screen or unfolding. It follows leave. */
    void replaceActivity() {
        activity.onDestroy();
        create();
    }

    void touch(int action) {
        activity.dispatchTouchEvent(new MotionEvent(action));
    }

    /** Returns whether the app took the key. */
    boolean press(int keyCode) {
        return press(keyCode, 0, 0);
    }

    boolean press(int keyCode, int scanCode, int symbol) {
        key(KeyEvent.ACTION_DOWN, keyCode, scanCode, symbol);
        return key(KeyEvent.ACTION_UP, keyCode, scanCode, symbol);
    }

    boolean key(int action, int keyCode, int scanCode, int symbol) {
        KeyEvent event = new KeyEvent(action, keyCode);
        event.stubScanCode = scanCode;
        event.stubSymbol = symbol;
        return activity.dispatchKeyEvent(event);
    }

    void answerPicker(int requestCode, String path) {
        activity.onActivityResult(requestCode, Activity.RESULT_OK, new Intent().setData(new Uri(new File(path))));
    }

    void pick(String path) {
        leave();
        answerPicker(activity.stubRequestCode, path);
        comeBack();
    }

    void cancelPicker() {
        leave();
        activity.onActivityResult(activity.stubRequestCode, Activity.RESULT_CANCELED, null);
        comeBack();
    }
}
