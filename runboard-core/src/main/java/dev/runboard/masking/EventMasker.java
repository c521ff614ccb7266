package dev.runboard.masking;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.event.TestEvent.SourceCaptured;
import dev.runboard.json.EventWriter;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Masks the events of one run, and remembers the secrets that they show. It is not thread-safe. */
public final class EventMasker {
    /** A masked event, and its JSON. */
    @SuppressWarnings("ArrayRecordComponent") // handed straight to the log
    public record Masked(RunEvent event, byte[] json) {}

    private final TextMasker masker;
    private final NamedValues namedValues;
    private final FieldMasker fields;
    private @Nullable EventWriter writer;

    EventMasker(TextMasker masker) {
        this.masker = masker;
        this.namedValues = new NamedValues(masker);
        this.fields = new FieldMasker(masker);
    }

    public void register(String secret) {
        masker.register(secret);
    }

    public String mask(String text) {
        return masker.mask(text);
    }

    /** Whether a value under this key is masked. */
    public boolean isSecretName(String key) {
        return masker.names.isSecret(key);
    }

    /** Masks a file that is UTF-8 text. Any other is returned as it is. */
    public byte[] maskFile(byte[] content) {
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(content)).toString();
            return mask(Columns.mask(text, masker.names)).getBytes(UTF_8);
        } catch (CharacterCodingException notText) {
            return content;
        }
    }

    public Masked mask(RunEvent event) {
        return mask(event, null);
    }

    /** The JSON, if any, must hold the event and nothing else. It is kept if the event has no secret. */
    @SuppressWarnings("ReferenceEquality")
    public Masked mask(RunEvent event, byte @Nullable [] json) {
        RunEvent masked = masked(event);
        if (json != null && masked == event) {
            return new Masked(event, json);
        }
        if (writer == null) {
            writer = new EventWriter();
        }
        return new Masked(masked, writer.write(masked));
    }

    /** For a caller that has no use for the JSON. */
    public RunEvent masked(RunEvent event) {
        int learnt = masker.learnt();
        RunEvent masked = maskOnce(event);
        // A secret found late in the event may also stand earlier in it.
        return masker.learnt() == learnt ? masked : maskOnce(event);
    }

    private RunEvent maskOnce(RunEvent event) {
        if (event instanceof SourceCaptured source) {
            List<String> lines = SourceLines.maskExcerpt(source.lines(), masker);
            return new SourceCaptured(source.test(), masker.mask(source.file()), source.firstLine(), lines);
        }
        if (event instanceof RunEvent.SourceKept kept) {
            return new RunEvent.SourceKept(SourceLines.mask(kept.source(), masker));
        }
        if (event instanceof Attached e) {
            // The file's name is an address, which a short secret may match by chance.
            String type = e.mediaType() == null ? null : masker.mask(e.mediaType());
            return new Attached(e.test(), e.step(), masker.mask(e.name()), type, e.size(), e.file());
        }
        return (RunEvent) fields.mask((Record) namedValues.hide(event));
    }
}
