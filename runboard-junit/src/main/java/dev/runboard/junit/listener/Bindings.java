package dev.runboard.junit.listener;

import dev.runboard.junit.Specifies;
import dev.runboard.scenario.defined.SliceBinding;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.engine.support.descriptor.UriSource;

/** Reads the slices that a test or a container is bound to. It needs nothing of Jupiter. */
final class Bindings {
    /** Spares a method with only such annotations as {@code @Test} the search through their own annotations. */
    private static final ClassValue<Boolean> MAY_BIND = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> annotation) {
            return annotation == Specifies.class
                    || annotation == Specifies.Several.class
                    || !AnnotationSupport.findRepeatableAnnotations(annotation, Specifies.class)
                            .isEmpty();
        }
    };

    private Bindings() {}

    /** Those of the containers around it, and then its own. */
    static List<SliceBinding> of(Node node, List<SliceBinding> around) {
        List<SliceBinding> own = node.identifier.getSource().map(Bindings::in).orElse(List.of());
        return own.isEmpty()
                ? around
                : Stream.concat(around.stream(), own.stream()).distinct().toList();
    }

    private static List<SliceBinding> in(TestSource source) {
        try {
            if (source instanceof MethodSource method) {
                return mayBind(method.getJavaMethod()) ? on(method.getJavaMethod()) : List.of();
            } else if (source instanceof ClassSource type) {
                return on(type.getJavaClass());
            } else if (source instanceof UriSource uri) {
                return ScenarioSource.in(uri.getUri())
                        .map(ScenarioSource::slices)
                        .orElse(List.of());
            }
            return List.of();
        } catch (RuntimeException | LinkageError notJava) {
            // Other engines name methods that do not exist, such as Spock's features.
            return List.of();
        }
    }

    private static boolean mayBind(Method method) {
        for (Annotation annotation : method.getDeclaredAnnotations()) {
            if (MAY_BIND.get(annotation.annotationType())) {
                return true;
            }
        }
        return false;
    }

    private static List<SliceBinding> on(AnnotatedElement element) {
        List<SliceBinding> bindings = new ArrayList<>();
        for (Specifies said : AnnotationSupport.findRepeatableAnnotations(element, Specifies.class)) {
            String model = said.model().isBlank() ? null : said.model().strip();
            for (String slice : said.value()) {
                if (!slice.isBlank()) {
                    bindings.add(new SliceBinding(model, slice.strip()));
                }
            }
        }
        return bindings;
    }
}
