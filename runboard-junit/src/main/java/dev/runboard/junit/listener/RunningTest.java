package dev.runboard.junit.listener;

import dev.runboard.capture.RunSources;
import dev.runboard.capture.Text;
import dev.runboard.capture.TouchLog;
import dev.runboard.capture.Values;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.junit.launch.Launch;
import dev.runboard.junit.publishing.Parcel;
import dev.runboard.junit.publishing.Parcel.Weight;
import dev.runboard.masking.EventMasker;
import dev.runboard.model.OutputKind;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.UniqueId;

/** One attempt while it runs, and the way into its log. */
final class RunningTest implements EventSink, RunSources.Holder {
    private static final long MOST_FILE = 16L << 20;
    private static final Pattern ENDING = Pattern.compile("\\.[a-z0-9]{1,8}$");

    final UniqueId id;
    final long number;
    final Thread thread = Thread.currentThread();
    final long startedAt = System.nanoTime();
    /** The test that this thread put aside for this one, as a worker does while it waits for another. */
    @Nullable
    RunningTest interrupted;

    private final Lane lane;
    private final List<String> secrets = new CopyOnWriteArrayList<>();
    private @Nullable Output output;
    private @Nullable TouchLog touches;
    private volatile boolean over;

    private RunningTest(Lane lane, UniqueId id, long number) {
        this.id = id;
        this.lane = lane;
        this.number = number;
    }

    static RunningTest start(Lane lane, UniqueId id, long number) {
        RunningTest test = new RunningTest(lane, id, number);
        lane.send(Weight.RESULT, launch -> new TestEvent.AttemptStarted(number));
        lane.running.add(test);
        RunningTests.enter(test);
        return test;
    }

    /** The attempt takes nothing more. */
    void leave() {
        sendAllOutput();
        over = true;
        lane.running.remove(this);
        RunningTests.leave(this);
    }

    boolean isOpen() {
        return !over && !lane.publication.isOff();
    }

    Duration age() {
        return Duration.ofNanos(System.nanoTime() - startedAt);
    }

    synchronized void print(OutputKind stream, byte[] bytes, int offset, int length) {
        if (output == null) {
            output = new Output(
                    (kind, text) -> detail(Sizes.of(text), launch -> new TestEvent.Logged(number, null, text, kind)));
        }
        output.write(stream, bytes, offset, length);
    }

    synchronized void sendWholeLines() {
        if (output != null) {
            output.sendWholeLines();
        }
    }

    synchronized void sendAllOutput() {
        if (output != null) {
            output.sendAll();
        }
    }

    synchronized TouchLog touches() {
        if (touches == null) {
            touches = new TouchLog(number);
        }
        return touches;
    }

    void report(String label, String value) {
        // With JUnit's own capture on, these repeat the output.
        if (!label.equals("stdout") && !label.equals("stderr")) {
            String name = Text.cut(label);
            String text = Text.cut(value);
            detail(
                    Sizes.of(text) + name.length(),
                    launch -> new TestEvent.Reported(number, name, Values.capture(text)));
        }
    }

    void attach(Path file, @Nullable String mediaType) {
        String name = String.valueOf(file.getFileName());
        long size = file.toFile().length();
        if (!Files.isRegularFile(file) || size > MOST_FILE) {
            emit(new TestEvent.Logged(
                    number, null, "Only a file of up to 16 MB is sent, so this one stays where it is: " + file));
            return;
        }
        Matcher ending = ENDING.matcher(name.toLowerCase(Locale.ROOT));
        String stored = lane.publication.publisher() + "-" + lane.nextNumber() + (ending.find() ? ending.group() : "");
        lane.publication.add(new Parcel.Upload(
                () -> Files.newInputStream(file),
                Parcel.OVERHEAD,
                System.currentTimeMillis(),
                new TestEvent.Attached(number, null, name, mediaType, size, stored)));
    }

    private void detail(long bytes, Function<Launch, @Nullable RunEvent> event) {
        lane.publication.add(new Parcel.Event(Weight.DETAIL, number, System.currentTimeMillis(), bytes, event));
    }

    @Override
    public void emit(RunEvent event) {
        emit(event, System.currentTimeMillis());
    }

    @Override
    public void emit(RunEvent event, long at) {
        if (isOpen() && event instanceof TestEvent.Bound bound) {
            lane.bind(number, bound.model(), bound.slice());
        } else if (isOpen() && event instanceof TestEvent mine) {
            lane.publication.add(new Parcel.Event(
                    Weight.DETAIL, number, at, Sizes.of(mine), launch -> Components.renumber(mine, number)));
        }
    }

    @Override
    public void attach(TestEvent.Attached file, byte[] content) {
        if (isOpen()) {
            lane.publication.add(new Parcel.Upload(
                    () -> new ByteArrayInputStream(content),
                    Sizes.of(file) + content.length,
                    System.currentTimeMillis(),
                    (TestEvent.Attached) Components.renumber(file, number)));
        }
    }

    /** Events are masked on their way out, on another thread, so this knows the settings and this test's secrets only. */
    @Override
    public String mask(String text) {
        EventMasker masker = lane.publication.masking().newMasker();
        secrets.forEach(masker::register);
        return masker.mask(text);
    }

    @Override
    public RunSources sources() {
        return lane.sources;
    }

    @Override
    public void registerSecret(String value) {
        secrets.add(value);
        lane.publication.add(new Parcel.Secret(value));
    }
}
