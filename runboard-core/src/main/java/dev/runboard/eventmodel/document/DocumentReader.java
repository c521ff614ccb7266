package dev.runboard.eventmodel.document;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.runboard.eventmodel.SliceKind;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.model.Checkout;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a document from JSON. It is strict, since to pass over a field would lose what its author said. */
public final class DocumentReader {
    private static final List<String> MODEL = List.of("name", "source", "checkout", "chapters", "slices", "partial");
    private static final List<String> CHECKOUT = List.of("repository", "path", "branch", "commit");
    private static final List<String> TYPE = List.of("name", "fullName");
    private static final List<String> ROLES =
            Stream.of(Role.values()).map(Role::field).toList();
    private static final List<String> KINDS =
            Stream.of(SliceKind.values()).map(SliceKind::toString).toList();
    private static final List<String> SLICE = Stream.of(
                    List.of("name", "kind", "chapter", "description"), ROLES, List.of("specifications", "pending"))
            .flatMap(List::stream)
            .toList();

    private final JsonWalk walk;

    private DocumentReader(JsonWalk walk) {
        this.walk = walk;
    }

    /** Gives a valid document, or throws a {@link Refusal} that begins with the path of the fault. */
    public static ModelDocument read(byte[] json) {
        try (JsonParser parser = Json.parser(json)) {
            JsonWalk walk = new JsonWalk(parser);
            try {
                parser.nextToken();
                ModelDocument document = new DocumentReader(walk).model();
                if (parser.nextToken() != null) {
                    throw DocumentRules.fault("", "more follows its end. Send one JSON object.");
                }
                return DocumentRules.check(document);
            } catch (JsonProcessingException e) {
                JsonLocation at = parser.currentLocation();
                throw walk.fault("this is not JSON, at line " + at.getLineNr() + ", column " + at.getColumnNr() + ": "
                        + new MalformedJsonException(e).getMessage() + ".");
            }
        } catch (IOException e) {
            throw DocumentRules.fault("", "it cannot be read as text (" + e.getMessage() + "). Save it as UTF-8.");
        }
    }

    private ModelDocument model() throws IOException {
        Map<String, String> texts = new HashMap<>();
        Checkout checkout = null;
        List<String> chapters = null;
        List<SliceDocument> slices = null;
        boolean partial = false;
        Set<String> seen = walk.enter("an object with \"name\", \"source\" and \"slices\"");
        for (String field; (field = walk.nextField(MODEL, seen)) != null; ) {
            switch (field) {
                case "checkout" -> checkout = checkout();
                case "chapters" -> chapters = texts();
                case "slices" -> slices = walk.list(DocumentRules.MOST_SLICES, this::slice);
                case "partial" -> partial = walk.flag();
                default -> texts.put(field, walk.text());
            }
        }
        return new ModelDocument(
                walk.required("name", texts.get("name")),
                walk.required("source", texts.get("source")),
                checkout,
                chapters,
                walk.required("slices", slices),
                partial);
    }

    private Checkout checkout() throws IOException {
        Map<String, String> texts = objectOfTexts(CHECKOUT, "an object");
        return new Checkout(texts.get("repository"), texts.get("path"), texts.get("branch"), texts.get("commit"));
    }

    private SliceDocument slice() throws IOException {
        Map<String, String> texts = new HashMap<>();
        Map<String, List<String>> lists = new HashMap<>();
        Map<Role, List<TypeName>> roles = new EnumMap<>(Role.class);
        SliceKind kind = null;
        Set<String> seen = walk.enter("an object with a \"name\"");
        for (String field; (field = walk.nextField(SLICE, seen)) != null; ) {
            switch (field) {
                case "name", "chapter", "description" -> texts.put(field, walk.text());
                case "specifications", "pending" -> lists.put(field, texts());
                case "kind" -> kind = kind();
                default ->
                    roles.put(
                            List.of(Role.values()).get(ROLES.indexOf(field)),
                            walk.list(DocumentRules.MOST_IN_LIST, this::type));
            }
        }
        return SliceDocument.of(
                walk.required("name", texts.get("name")),
                kind,
                texts.get("chapter"),
                texts.get("description"),
                roles,
                lists.get("specifications"),
                lists.get("pending"));
    }

    private SliceKind kind() throws IOException {
        String word = walk.text();
        if (!KINDS.contains(word)) {
            throw walk.fault(DocumentRules.quoted(word) + " is no kind of slice. " + JsonWalk.advice(word, KINDS));
        }
        return SliceKind.valueOf(word.toUpperCase(Locale.ROOT));
    }

    private TypeName type() throws IOException {
        if (walk.onText()) {
            return TypeName.named(walk.text());
        }
        Map<String, String> texts = objectOfTexts(TYPE, "a string, or an object with \"name\" and \"fullName\"");
        return new TypeName(walk.required("name", texts.get("name")), texts.get("fullName"));
    }

    private Map<String, String> objectOfTexts(List<String> known, String expected) throws IOException {
        Map<String, String> texts = new HashMap<>();
        Set<String> seen = walk.enter(expected);
        for (String field; (field = walk.nextField(known, seen)) != null; ) {
            texts.put(field, walk.text());
        }
        return texts;
    }

    private List<String> texts() throws IOException {
        return walk.list(DocumentRules.MOST_IN_LIST, walk::text);
    }
}
