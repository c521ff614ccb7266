package dev.runboard.system;

import static com.tngtech.archunit.core.domain.JavaModifier.ABSTRACT;
import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Keeps the packages that users call free of what only Runboard needs. The architecture page lists them. */
class ApiIT {
    private static final Path DOCS = Path.of("../docs");
    private static final JavaClasses ALL = new ClassFileImporter()
            .importPaths(Stream.of("core", "servlet", "junit")
                    .map(module -> Path.of("../runboard-" + module + "/target/classes"))
                    .toList());
    private static final Set<String> MANUAL_WORDS = new HashSet<>();

    private static Set<String> packages;
    private static List<JavaClass> api;

    @BeforeAll
    static void readTheManual() throws IOException {
        try (Stream<Path> pages = Files.list(DOCS)) {
            for (Path page : pages.filter(Files::isRegularFile).toList()) {
                MANUAL_WORDS.addAll(List.of(Files.readString(page).split("\\W+")));
            }
        }
        packages = Pattern.compile("(?m)^\\| `(dev\\.runboard(?:\\.\\w+)*)` \\|")
                .matcher(Files.readString(DOCS.resolve("architecture.md")))
                .results()
                .map(row -> row.group(1))
                .collect(toSet());
        api = ALL.stream()
                .filter(type -> isInApi(type) && type.getModifiers().contains(PUBLIC))
                .toList();
        assertThat(api.stream().map(JavaClass::getPackageName).collect(toSet()))
                .isNotEmpty()
                .isEqualTo(packages);
    }

    @Test
    void noSignatureNamesAnInternalType() {
        assertThat(api)
                .allSatisfy(type -> assertThat(typesShownBy(type))
                        .as(type.getName())
                        .filteredOn(shown -> shown.getName().startsWith("dev.runboard."))
                        .allMatch(api::contains, "is a public type of the API"));
    }

    @Test
    void everyTypeIsInTheManualOrInAnothersSignature() {
        Set<JavaClass> shown = api.stream()
                .flatMap(type -> typesShownBy(type).filter(other -> !other.equals(type)))
                .collect(toSet());
        assertThat(api)
                .filteredOn(type -> type.isTopLevelClass() && !shown.contains(type))
                .extracting(JavaClass::getSimpleName)
                .allMatch(MANUAL_WORDS::contains, "is in the manual");
    }

    /** What a user implements, and the parts of a record, are there to be read by Runboard. */
    @Test
    void aMethodThatRunboardItselfCallsIsInTheManual() {
        assertThat(api.stream().flatMap(type -> type.getMethods().stream()))
                .filteredOn(
                        method -> isVisible(method) && !method.getModifiers().contains(ABSTRACT))
                .filteredOn(method ->
                        method.getOwner().tryGetField(method.getName()).isEmpty()
                                || !method.getOwner().isRecord())
                .filteredOn(method -> !Set.of("values", "valueOf", "toString").contains(method.getName()))
                .filteredOn(ApiIT::isCalledFromOutsideTheApi)
                .extracting(JavaMethod::getName)
                .allMatch(MANUAL_WORDS::contains, "is in the manual");
    }

    private static boolean isCalledFromOutsideTheApi(JavaMethod method) {
        return method.getAccessesToSelf().stream()
                .map(access -> access.getOriginOwner())
                .anyMatch(caller -> !isInApi(caller)
                        && !caller.isAssignableTo(method.getOwner().getName()));
    }

    private static Stream<JavaClass> typesShownBy(JavaClass type) {
        return Stream.of(
                        type.getRawSuperclass().stream(),
                        type.getRawInterfaces().stream(),
                        type.getMembers().stream()
                                .filter(ApiIT::isVisible)
                                .flatMap(member -> member.getAllInvolvedRawTypes().stream()))
                .flatMap(types -> types);
    }

    private static boolean isVisible(JavaMember member) {
        return !member.getModifiers().contains(SYNTHETIC)
                && (member.getModifiers().contains(PUBLIC)
                        || member.getModifiers().contains(PROTECTED));
    }

    private static boolean isInApi(JavaClass type) {
        return packages.contains(type.getPackageName());
    }
}
