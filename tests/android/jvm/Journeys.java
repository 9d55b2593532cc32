package android.app;

import android.content.ClipboardManager;
import android.content.res.Resources;
import android.media.AudioManager;
import android.os.ParcelFileDescriptor;
import android.provider.DocumentsContract;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.Window;
import android.view.WindowInsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs the journey that its argument names, in the current folder. */
public class Journeys {
    // Android's key codes.
    static final int A = 29, Q = 45, V = 50, SPACE = 62, ENTER = 66, CTRL = 113, F1 = 131;
    // What the probe does at F1 to F8.
    static final int IMPORT = F1, EXPORT = F1 + 1, PASTE = F1 + 2, COPY = F1 + 3, KEEP_MOVING = F1 + 4,
        SHARE = F1 + 5, KEEP_SCREEN_ON = F1 + 6, QUIT = F1 + 7;
    // Linux's scan codes, by the US keyboard's names.
    static final int AT_Q = 16, AT_LEFT_BRACKET = 26, AT_PERIOD = 52;
    static final int DEAD_KEY = 0x80000000;
    static final Path LOG = Path.of("probe.log");

    static final Phone phone = new Phone();

    public static void main(String[] arguments) {
        try {
            Journeys.class.getDeclaredMethod(arguments[0]).invoke(null);
        } catch (ReflectiveOperationException failure) {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
        // As Android ends a process.
        Runtime.getRuntime().halt(0);
    }

    static void check(boolean holds, String what) {
        if (!holds) throw new AssertionError(what);
    }

    static void until(String what, Callable<Boolean> holds) throws Exception {
        long deadline = System.currentTimeMillis() + 60_000;
        while (!holds.call()) {
            check(System.currentTimeMillis() < deadline, "waited in vain for " + what);
            Thread.sleep(10);
        }
    }

    static String log() throws Exception {
        return Files.exists(LOG) ? Files.readString(LOG) : "";
    }

    static long count(String start) throws Exception {
        return log().lines().filter(line -> line.startsWith(start)).count();
    }

    static void await(String words) throws Exception {
        until(words, () -> log().contains(words));
    }

    static void launchProbe() throws Exception {
        phone.launch();
        await("frame");
    }

    /** Returns once the probe has dealt with the key. */
    static void command(int keyCode) throws Exception {
        long before = count("Key {");
        phone.press(keyCode);
        until("the key's press and release", () -> count("Key {") == before + 2);
    }

    static boolean gameThreadSleeps() throws Exception {
        Path status = Path.of(log().lines().findFirst().get(), "status");
        String before = log();
        for (int sample = 0; sample < 20; sample++) {
            if (!Files.readString(status).contains("(sleeping)")) return false;
            Thread.sleep(10);
        }
        return log().equals(before);
    }

    static void asksTheActivity() throws Exception {
        launchProbe();
        await("scale: 1.25, insets: [1.0, 2.0, 3.0, 4.0]");
        await("reduced motion true");
    }

    static void keys() throws Exception {
        launchProbe();
        check(phone.activity.stubVolumeStream == AudioManager.STREAM_MUSIC, "the buttons set the game's volume");
        check(!phone.press(KeyEvent.KEYCODE_VOLUME_UP), "the system gets volume up");
        check(!phone.press(KeyEvent.KEYCODE_VOLUME_DOWN), "the system gets volume down");
        check(phone.press(KeyEvent.KEYCODE_BACK), "the game gets Back");
        await("code: Back, down: false");

        // A French keyboard.
        phone.press(A, AT_Q, 'a');
        await("code: Q, down: false");
        await("KeySymbol { code: Q, symbol: 'a' }");
        phone.press(0, AT_LEFT_BRACKET, DEAD_KEY | '^');
        await("code: LeftBracket, down: false");
        await("KeySymbol { code: LeftBracket, symbol: '^' }");
        // A remote control.
        phone.press(ENTER, AT_Q, 0);
        await("code: Enter, down: false");
    }

    static void touchesDoNotDelayLaterInput() throws Exception {
        launchProbe();
        command(KEEP_MOVING);
        for (int move = 0; move < 100; move++) phone.touch(MotionEvent.ACTION_MOVE);
        until("the touches", () -> count("Touch") == 100);
        phone.press(Q);
        long framesAtPress = count("frame");
        await("code: Q");
        String beforeKey = log().split("code: Q")[0];
        long delay = beforeKey.lines().filter("frame"::equals).count() - framesAtPress;
        check(delay <= 4, "the key came " + delay + " frames late");
    }

    static void leavingIsSeenAndThenTheLoopSleeps() throws Exception {
        launchProbe();
        for (int round = 1; round <= 4; round++) {
            command(round <= 2 ? Q : KEEP_MOVING);
            phone.leave();
            check(count("FocusLost") == round, "a frame saw the pause before the surface went");
            until("the loop to sleep", Journeys::gameThreadSleeps);
            phone.comeBack();
        }
    }

    static void theShadeTakesTheFocus() throws Exception {
        launchProbe();
        until("the loop to sleep", Journeys::gameThreadSleeps);
        phone.activity.onWindowFocusChanged(false);
        await("FocusLost");
        long gainedBefore = count("FocusGained");
        phone.activity.onWindowFocusChanged(true);
        until("the focus", () -> count("FocusGained") > gainedBefore);
        check(Window.stubHiddenBars == WindowInsets.Type.systemBars(), "the bars are hidden");
        check(phone.activity.stubView().stubClaimsEdges, "a drag from the edge is the game's");
    }

    static void theScreenStaysOnAndQuittingKeepsTheProcess() throws Exception {
        launchProbe();
        check(!phone.activity.stubView().stubKeepsScreenOn, "the screen may sleep at first");
        command(KEEP_SCREEN_ON);
        command(QUIT);
        check(phone.activity.stubView().stubKeepsScreenOn, "the screen stays on");
        check(phone.activity.stubIsInBack, "the app has gone to the background");
        phone.leave();
        phone.replaceActivity();
        phone.comeBack();
        command(Q);
        check(phone.activity.stubView().stubKeepsScreenOn, "the new activity keeps the screen on too");
    }

    static void clipboard() throws Exception {
        launchProbe();
        int javaThreads = Thread.getAllStackTraces().size();
        command(PASTE);
        await("Trouble(EmptyClipboard)");
        command(COPY);
        until("the copy", () -> ClipboardManager.stubClip != null);
        synchronized (ClipboardManager.stubBusy) {
            command(PASTE);
            command(Q);
        }
        await("Text(\"copied \uD83D\uDE00\")");

        // Dvorak's V.
        phone.key(KeyEvent.ACTION_DOWN, CTRL, 0, 0);
        phone.press(V, AT_PERIOD, 'v');
        until("the second paste", () -> count("Text") == 2);
        // Android aborts if a thread ends while attached. This Java goes on counting it.
        until("the threads to detach", () -> Thread.getAllStackTraces().size() <= javaThreads);
    }

    static void shares() throws Exception {
        launchProbe();
        command(SHARE);
        String wanted = "chooser of android.intent.action.SEND;text/plain;"
            + "android.intent.extra.TEXT=https://example.org/#challenge=abc;;";
        until("the sheet", () -> phone.activity.stubStarted.stream().anyMatch(sent -> sent.stubSaid.equals(wanted)));

        phone.activity.stubHasPicker = false;
        command(SHARE);
        until("the copy", () -> ClipboardManager.stubClip != null);
    }

    static void imports() throws Exception {
        launchProbe();
        command(IMPORT);
        command(IMPORT);
        check(phone.activity.stubStarted.size() == 1, "a double tap opens one picker");
        String asked = phone.activity.stubStarted.get(0).stubSaid;
        check(asked.equals("android.intent.action.OPEN_DOCUMENT;*/*;android.intent.category.OPENABLE;"), asked);
        phone.cancelPicker();

        Files.writeString(Path.of("mine.json"), "{}");
        command(IMPORT);
        phone.pick("mine.json");
        await("File([123, 125])");
        check(count("File") == 1 && count("Trouble") == 0, "the cancel said nothing");
        check(ParcelFileDescriptor.stubOpenCount == 0, "the document is closed");

        command(IMPORT);
        phone.pick("gone.json");
        await("CannotRead { path: \"gone.json\"");
        phone.activity.stubHasPicker = false;
        command(IMPORT);
        await("Trouble(NoFiles)");
    }

    static void exports() throws Exception {
        launchProbe();
        command(EXPORT);
        String asked = phone.activity.stubStarted.get(0).stubSaid;
        check(asked.startsWith("android.intent.action.CREATE_DOCUMENT;application/json;"), asked);
        check(asked.endsWith("android.intent.extra.TITLE=data.json;"), asked);
        phone.cancelPicker();
        command(EXPORT);
        check(count("Export") == 0, "nothing is said of a cancel, or before the file is written");

        Files.writeString(Path.of("old.json"), "an older and longer file");
        phone.pick("old.json");
        await("Export Ok(\"old.json\")");
        check(Files.readString(Path.of("old.json")).equals("export 2"), "the file holds only the export");
        check(ParcelFileDescriptor.stubOpenCount == 0, "the document is closed");

        command(EXPORT);
        phone.pick("/dev/full");
        await("Export Err(CannotWrite(IoCause { kind: StorageFull");
        check(DocumentsContract.stubDeleted != null, "the half-written document is deleted");
        phone.activity.stubHasPicker = false;
        command(EXPORT);
        await("Export Err(NoFiles)");
        check(count("Export Ok") == 1, "only one export was written");
    }

    static void killedInThePicker() throws Exception {
        launchProbe();
        command(EXPORT);
        phone.leave();
        Files.writeString(Path.of("request"), "" + phone.activity.stubRequestCode);
        Files.delete(LOG);
    }

    /** Follows killedInThePicker, in a new process. */
    static void exportAfterBeingKilled() throws Exception {
        phone.create();
        phone.answerPicker(Integer.parseInt(Files.readString(Path.of("request"))), "late.json");
        phone.comeBack();
        await("Export Ok(\"late.json\")");
        check(Files.readString(Path.of("late.json")).equals("export 1"), "the file holds the export");
    }

    static String savedGame() throws Exception {
        if (!Files.exists(Path.of("files"))) {
            return "";
        }
        try (var saves = Files.newDirectoryStream(Path.of("files"), "current-marathon-*.json")) {
            for (Path save : saves) {
                return Files.readString(save);
            }
        } catch (java.nio.file.NoSuchFileException replacedMeanwhile) {
            return savedGame();
        }
        return "";
    }

    /** The save packs its inputs into text, to which each new one adds. */
    static String savedInputs() throws Exception {
        Matcher inputs = Pattern.compile("\"inputs\":\"(.*?)\"").matcher(savedGame());
        return inputs.find() ? inputs.group(1) : "";
    }

    static void restartsKeepTheLoop() throws Exception {
        launchProbe();
        for (int round = 1; round <= 3; round++) {
            command(EXPORT);
            int request = phone.activity.stubRequestCode;
            phone.leave();
            phone.replaceActivity();
            phone.answerPicker(request, round + ".json");
            phone.comeBack();
            await("Export Ok(\"" + round + ".json\")");
            check(Files.readString(Path.of(round + ".json")).equals("export " + round), "the probe went on counting");
        }
    }

    /** With the real game. Enter starts a game, and after each restart resumes it. */
    static void restartsLoseNoMove() throws Exception {
        phone.launch();
        until("the first frame", () -> Resources.stubMeasurements > 0);
        for (int round = 1; round <= 3; round++) {
            String gameBefore = savedGame();
            String inputsBefore = savedInputs();
            // A new screen ignores presses at first.
            Thread.sleep(1500);
            phone.press(ENTER);
            until("the game to save as it runs", () -> !savedGame().equals(gameBefore));

            phone.press(SPACE);
            phone.leave();
            check(savedInputs().startsWith(inputsBefore), "round " + round + " went on from the last");
            check(!savedInputs().equals(inputsBefore), "round " + round + " saved its drop");
            phone.replaceActivity();
            phone.comeBack();
        }
    }
}
