package dev.runboard.reducer;

import dev.runboard.model.Failure;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.StackPart;
import dev.runboard.model.StackPartKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the reader's own frames in a stack trace from those that are only in the way. */
final class StackParts {
    private static final Pattern OMITTED = Pattern.compile("(?:…|\\.\\.\\.) \\d+ (?:more|common frames omitted)");
    private static final int LONGEST_PACKAGE = 3;
    private static final Set<String> PACKAGES = Set.of("""
            java javax jakarta jdk sun com.sun kotlin kotlinx scala groovy junit reactor worker.org.gradle
            org.junit org.opentest4j org.assertj org.hamcrest org.mockito org.testng org.spockframework org.awaitility
            org.testcontainers org.gradle org.codehaus org.springframework org.hibernate org.eclipse.jetty org.eclipse.jdt
            org.apache.maven org.apache.catalina org.apache.coyote org.apache.tomcat
            io.cucumber io.micronaut io.quarkus io.netty io.kotest net.jqwik net.bytebuddy
            com.intellij com.fasterxml com.microsoft.playwright
            dev.runboard.engine dev.runboard.scenario dev.runboard.capture dev.runboard.junit""".split("\\s"));
    /** Of generated classes, and of other languages' libraries. */
    private static final List<String> MARKS =
            List.of("$$SpringCGLIB$$", ".$Proxy", "node_modules", "node:internal", "site-packages");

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
        String ownPackage = ownPackage(source);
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

    /** Somebody may be testing a framework itself: the package that the failure points to is always theirs. */
    static String ownPackage(@Nullable SourcePointer source) {
        String file = source == null ? "" : source.file();
        return file.substring(0, file.lastIndexOf('/') + 1).replace('/', '.');
    }

    static StackPartKind kindOf(String line, String ownPackage) {
        String text = line.strip();
        if (text.isEmpty() || !Character.isWhitespace(line.charAt(0))) {
            return StackPartKind.TEXT;
        }
        if (!text.startsWith("at ") && !text.startsWith("File \"")) {
            return OMITTED.matcher(text).matches() ? StackPartKind.FRAMEWORK : StackPartKind.TEXT;
        }
        // A class loader and a module may stand before a class name.
        int start = Math.max("at ".length(), text.lastIndexOf('/', endOfClass(text)) + 1);
        boolean own = !ownPackage.isEmpty() && text.startsWith(ownPackage, start);
        return (!own && isInFrameworkPackage(text, start)) || MARKS.stream().anyMatch(text::contains)
                ? StackPartKind.FRAMEWORK
                : StackPartKind.OWN;
    }

    /** A lambda's class has a slash of its own, after a dollar sign. */
    private static int endOfClass(String frame) {
        int lambda = frame.indexOf("$$");
        return lambda < 0 ? frame.indexOf('(') : Math.min(lambda, frame.indexOf('('));
    }

    private static boolean isInFrameworkPackage(String frame, int start) {
        int dot = frame.indexOf('.', start);
        for (int depth = 0; depth < LONGEST_PACKAGE && dot >= 0; depth++, dot = frame.indexOf('.', dot + 1)) {
            if (PACKAGES.contains(frame.substring(start, dot))) {
                return true;
            }
        }
        return false;
    }
}
