package dev.runboard.eventmodel.served;

import dev.runboard.eventmodel.document.DocumentRules;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.document.SliceDocument;
import dev.runboard.eventmodel.document.TypeName;
import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.model.Checkout;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Masks the secrets in a document, as they are masked in a run. */
final class DocumentMasker {
    private final EventMasker masker;

    private DocumentMasker(EventMasker masker) {
        this.masker = masker;
    }

    /** Refuses a document that masking leaves invalid, as when two names differ only in a secret. */
    static ModelDocument mask(ModelDocument document, Masking masking) {
        DocumentMasker once = new DocumentMasker(masking.newMasker());
        // A secret found late in the document may also stand earlier in it.
        ModelDocument masked = once.mask(document);
        return masked.equals(document) ? document : DocumentRules.check(once.mask(document));
    }

    private ModelDocument mask(ModelDocument document) {
        Checkout from = document.checkout();
        return new ModelDocument(
                masker.mask(document.name()),
                masker.mask(document.source()),
                from == null
                        ? null
                        : new Checkout(
                                text(from.repository()), text(from.path()), text(from.branch()), text(from.commit())),
                texts(document.chapters()),
                document.slices().stream().map(this::mask).toList(),
                document.partial());
    }

    private SliceDocument mask(SliceDocument slice) {
        Map<Role, List<TypeName>> roles = new EnumMap<>(Role.class);
        for (Role role : Role.values()) {
            List<TypeName> types = slice.in(role);
            if (types != null) {
                roles.put(
                        role,
                        types.stream()
                                .map(type -> new TypeName(masker.mask(type.name()), text(type.fullName())))
                                .toList());
            }
        }
        return SliceDocument.of(
                masker.mask(slice.name()),
                slice.kind(),
                text(slice.chapter()),
                text(slice.description()),
                roles,
                texts(slice.specifications()),
                texts(slice.pending()));
    }

    private @Nullable List<String> texts(@Nullable List<String> texts) {
        return texts == null ? null : texts.stream().map(masker::mask).toList();
    }

    private @Nullable String text(@Nullable String text) {
        return text == null ? null : masker.mask(text);
    }
}
