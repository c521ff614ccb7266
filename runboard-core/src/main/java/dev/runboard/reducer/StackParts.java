package dev.runboard.reducer;

import dev.runboard.model.Failure;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.StackPart;
import dev.runboard.model.StackPartKind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the reader's own frames in a stack trace from those that are only in the way. */
final class StackParts {
    private static final Pattern FRAME = Pattern.compile("\\s++(?:at |File \")");
    private static final Pattern OMITTED =
            Pattern.compile("\\s+(?:…|\\.\\.\\.) \\d+ (?:more|common frames omitted)\\s*");
    /** A class loader and a module may stand before a class name. */
    private static final Pattern JVM_FRAMEWORK = Pattern.compile("(?:[^/( ]*+/){0,2}(?:"
            + "(?:javax?|jakarta|jdk|sun|com\\.sun|kotlinx?|scala|groovy|junit|reactor|worker\\.org\\.gradle)"
            + "|org\\.(?:junit|opentest4j|assertj|hamcrest|mockito|testng|spockframework|awaitility|testcontainers|gradle|codehaus"
            + "|springframework|hibernate|eclipse\\.(?:jetty|jdt)|apache\\.(?:maven|catalina|coyote|tomcat))"
            + "|io\\.(?:cucumber|micronaut|quarkus|netty|kotest)|net\\.(?:jqwik|bytebuddy)|com\\.(?:intellij|fasterxml|microsoft\\.playwright)"
            + "|dev\\.runboard\\.(?:engine|scenario|capture|junit))\\.");

    private static final Pattern OTHER_FRAMEWORK =
            Pattern.compile("node_modules|node:internal|site-packages|\\$\\$SpringCGLIB\\$\\$|\\$Proxy\\d");

    private StackParts() {}

    /** The failure as a viewer gets it. */
    static Failure marked(Failure failure) {
        String stack = failure.stack();
        return failure.withParts(stack == null ? null : partsOf(stack, failure.source()));
    }

    static @Nullable Failure markedIfAny(@Nullable Failure failure) {
        return failure == null ? null : marked(failure);
    }

    private static List<StackPart> partsOf(String stack, @Nullable SourcePointer source) {
        // Somebody may be testing a framework itself: the package that the failure points to is always theirs.
        String file = source == null ? "" : source.file();
        String ownPackage = file.substring(0, file.lastIndexOf('/') + 1).replace('/', '.');
        List<StackPart> parts = new ArrayList<>();
        for (String line : stack.stripTrailing().split("\n", -1)) {
            StackPartKind kind = kindOf(line, ownPackage);
            int last = parts.size() - 1;
            if (last >= 0 && parts.get(last).kind() == kind) {
                parts.set(last, new StackPart(kind, parts.get(last).lines() + 1));
            } else {
                parts.add(new StackPart(kind, 1));
            }
        }
        return parts;
    }

    private static StackPartKind kindOf(String line, String ownPackage) {
        Matcher frame = FRAME.matcher(line);
        if (!frame.lookingAt()) {
            return OMITTED.matcher(line).matches() ? StackPartKind.FRAMEWORK : StackPartKind.TEXT;
        }
        String place = line.substring(frame.end());
        boolean own = !ownPackage.isEmpty() && place.startsWith(ownPackage);
        return (!own && JVM_FRAMEWORK.matcher(place).lookingAt())
                        || OTHER_FRAMEWORK.matcher(place).find()
                ? StackPartKind.FRAMEWORK
                : StackPartKind.OWN;
    }
}
