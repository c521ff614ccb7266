package dev.runboard.eventmodel.coverage;

import dev.runboard.event.Envelope;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.Touched;
import dev.runboard.eventmodel.document.TypeName;
import dev.runboard.eventmodel.merge.Vocabulary;
import dev.runboard.eventmodel.view.SliceTouches.TouchedType;
import dev.runboard.model.TouchKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The types that a test's latest attempt touched, set against what the model declares. */
final class TouchedTypes {
    private static final int MOST_TYPES = 200;

    private TouchedTypes() {}

    static List<TouchedType> in(List<Envelope> history, Vocabulary model) {
        Map<TypeName, TouchedType> types = new LinkedHashMap<>();
        for (Envelope envelope : history) {
            if (envelope.event() instanceof AttemptStarted) {
                types.clear();
            } else if (envelope.event() instanceof Touched touch) {
                TypeName type = new TypeName(touch.name(), touch.fullName());
                TouchedType before = types.get(type);
                if (before == null ? types.size() < MOST_TYPES : touch.acting() && !before.acting()) {
                    TouchKind kind = model.kindOf(type, touch.kind());
                    types.put(
                            type,
                            new TouchedType(kind, type.name(), type.fullName(), touch.acting(), model.declares(type)));
                }
            }
        }
        return List.copyOf(types.values());
    }
}
