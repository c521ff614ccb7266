package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.recording.Recorder;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The recording of a run as it stands, held compressed. Its limits keep a huge run from filling the host's heap. */
public final class PackedRecording {
    private static final int MB = 1 << 20;
    private static final int LOG_MB = 50;
    private static final int RECORDING_MB = 150;

    /** In bytes. Recording a run holds all of it in memory. */
    public static final long LARGEST_LOG = Math.min(LOG_MB, Runtime.getRuntime().maxMemory() / 16 / MB) * MB;

    private static final long LARGEST_RECORDING = LARGEST_LOG * RECORDING_MB / LOG_MB;

    private final byte[] gzipped;
    private final int length;

    private PackedRecording(byte[] gzipped, int length) {
        this.gzipped = gzipped;
        this.length = length;
    }

    /** Holds the run's lock only while it reads a page of the log. */
    public static PackedRecording of(Run run) throws IOException {
        long last = run.cursor();
        long logBytes = run.logBytes();
        if (logBytes > LARGEST_LOG) {
            throw tooLarge(run, "its log has " + (logBytes + MB - 1) / MB + " MB", LARGEST_LOG);
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        long length;
        try (Packer out = new Packer(packed)) {
            Recorder recorder = new Recorder(run.id(), last, out);
            for (long after = 0; after < last; ) {
                var page = EventPages.of(run, after);
                for (Envelope event : page.events()) {
                    if (event.seq() <= last) {
                        recorder.add(event);
                    }
                    if (out.taken() > LARGEST_RECORDING) {
                        throw tooLarge(run, "its recording grew past the limit", LARGEST_RECORDING);
                    }
                }
                after = page.cursor();
            }
            recorder.finish();
            out.finish();
            length = out.taken();
        }
        return new PackedRecording(packed.toByteArray(), Math.toIntExact(length));
    }

    private static Refusal tooLarge(Run run, String cause, long limit) {
        return new Refusal(
                Kind.TOO_LARGE,
                "Run " + run.id() + " is too large to replay: " + cause + ", and the most is " + limit / MB
                        + " MB. Its page still shows all of it; to replay a test, run that test by itself.");
    }

    /** Shared: do not change it. */
    public byte[] gzipped() {
        return gzipped;
    }

    public byte[] plain() throws IOException {
        byte[] plain = new byte[length];
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(gzipped))) {
            in.readNBytes(plain, 0, length);
        }
        return plain;
    }

    private static final class Packer extends GZIPOutputStream {
        Packer(OutputStream out) throws IOException {
            super(out, 1 << 13);
            def.setLevel(Deflater.BEST_SPEED);
        }

        long taken() {
            return def.getBytesRead();
        }
    }
}
