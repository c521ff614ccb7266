package dev.runboard.masking;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.event.TestEvent.SourceCaptured;
import dev.runboard.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Masks an event while writing it as JSON. Every string and value tree passes through the masker on its way out, so a
 * field added to an event later cannot be forgotten. It is not thread-safe.
 */
public final class EventMasker {
    /** A masked event, and its JSON. */
    @SuppressWarnings("ArrayRecordComponent") // handed straight to the log
    public record Masked(RunEvent event, byte[] json) {}

    /** Slow to make, so it waits for the first event that needs it. */
    private static final class Shared {
        static final ObjectWriter WRITER = Json.newMapper()
                .addModule(new SimpleModule()
                        .addSerializer(String.class, new Texts())
                        .addSerializer(JsonNode.class, new Trees())
                        .addSerializer(Map.class, new Maps()))
                .build()
                .writerFor(RunEvent.class)
                .withRootValueSeparator("");
    }

    private final TextMasker masker;
    private final NamedValues namedValues;
    private final PlainEvents plain;
    private final ByteArrayBuilder written = new ByteArrayBuilder();
    private @Nullable SequenceWriter idleWriter;
    private boolean changed;

    EventMasker(TextMasker masker) {
        this.masker = masker;
        this.namedValues = new NamedValues(masker);
        this.plain = new PlainEvents(masker);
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
        int learnt = masker.learnt();
        Masked masked = maskOnce(event);
        // A secret found late in the event may also stand earlier in it.
        return masker.learnt() == learnt ? masked : maskOnce(event);
    }

    /** The same event as {@link #mask(RunEvent)} gives, for a caller that has no use for the JSON. */
    public RunEvent masked(RunEvent event) {
        int learnt = masker.learnt();
        RunEvent masked = plain.mask(event);
        return masked != null && masker.learnt() == learnt
                ? masked
                : mask(event).event();
    }

    private Masked maskOnce(RunEvent event) {
        if (event instanceof SourceCaptured source) {
            List<String> lines = SourceLines.maskExcerpt(source.lines(), masker);
            RunEvent masked = new SourceCaptured(source.test(), masker.mask(source.file()), source.firstLine(), lines);
            return new Masked(masked, Json.write(masked));
        }
        if (event instanceof RunEvent.SourceKept kept) {
            RunEvent masked = new RunEvent.SourceKept(SourceLines.mask(kept.source(), masker));
            return new Masked(masked, Json.write(masked));
        }
        if (event instanceof Attached e) {
            // The file's name is an address, which a short secret may match by chance.
            String type = e.mediaType() == null ? null : masker.mask(e.mediaType());
            RunEvent masked = new Attached(e.test(), e.step(), masker.mask(e.name()), type, e.size(), e.file());
            return new Masked(masked, Json.write(masked));
        }
        RunEvent hidden = namedValues.hide(event);
        changed = false;
        try {
            byte[] json = write(hidden);
            return new Masked(changed ? Json.read(json, RunEvent.class) : hidden, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Making a writer costs as much as writing a small event, so it is kept, unless it failed halfway through one. */
    private byte[] write(RunEvent event) throws IOException {
        SequenceWriter writer = idleWriter != null
                ? idleWriter
                : Shared.WRITER.withAttribute(EventMasker.class, this).writeValues(written);
        idleWriter = null;
        written.reset();
        idleWriter = writer.write(event);
        return written.toByteArray();
    }

    private static EventMasker of(SerializerProvider provider) {
        return (EventMasker) provider.getAttribute(EventMasker.class);
    }

    private static final class Texts extends JsonSerializer<String> {
        @Override
        public void serialize(String text, JsonGenerator out, SerializerProvider provider) throws IOException {
            EventMasker event = of(provider);
            String masked = event.masker.mask(text);
            event.changed |= !masked.equals(text);
            out.writeString(masked);
        }
    }

    /** An event's maps hold text, which is masked by its key too. */
    private static final class Maps extends JsonSerializer<Object> {
        @Override
        public void serialize(Object map, JsonGenerator out, SerializerProvider provider) throws IOException {
            ObjectNode tree = JsonNodeFactory.instance.objectNode();
            ((Map<?, ?>) map).forEach((key, value) -> tree.put((String) key, (String) value));
            new Trees().serialize(tree, out, provider);
        }
    }

    private static final class Trees extends JsonSerializer<JsonNode> {
        @Override
        @SuppressWarnings("ReferenceEquality") // the masker returns the same node when nothing is secret
        public void serialize(JsonNode tree, JsonGenerator out, SerializerProvider provider) throws IOException {
            EventMasker event = of(provider);
            JsonNode masked = event.masker.mask(tree);
            event.changed |= masked != tree;
            masked.serialize(out, provider);
        }
    }
}
