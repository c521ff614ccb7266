package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.Manual;
import dev.runboard.fixtures.Manual.Excerpt;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.ParameterException;

/** The command lines of the manual and of the help are ones that the command takes. None is executed. */
class DocumentedCommandsTest {
    /** The arguments of a call, up to the shell's next operator or comment. Options may go on on the next line. */
    private static final Pattern CALL = Pattern.compile(
            "(?m)(?:^ *|[&(] ?|[ /](?=runboard\\.jar))runboard(?:\\.jar)? (?!->)((?:'.*?'|\".*?\"|\n +(?=--)|(?<! )#|[^#|>&)\n])+)");

    private static final Pattern WORD = Pattern.compile("'.*?'|\".*?\"|\\S+");
    private static final Pattern OPTION = Pattern.compile("(?<![\\w-])(--[a-z][a-z-]*)");

    private final CommandLine runboard = RunboardCommand.commandLine("");

    private static Stream<String> callsIn(String script) {
        return CALL.matcher(script).results().map(call -> call.group(1));
    }

    private static Stream<CommandLine> withSubcommands(CommandLine command) {
        return Stream.concat(
                Stream.of(command),
                command.getSubcommands().values().stream().flatMap(DocumentedCommandsTest::withSubcommands));
    }

    private Stream<ParameterException> mistakeIn(String call) {
        try {
            runboard.parseArgs(WORD.matcher(call)
                    .results()
                    .map(MatchResult::group)
                    .map(word -> word.replaceAll("^['\"]|['\"]$", ""))
                    .toArray(String[]::new));
            return Stream.empty();
        } catch (ParameterException mistake) {
            return Stream.of(mistake);
        }
    }

    @Test
    void everyCallInASampleOrInTheHelpParses() {
        List<String> calls = Stream.concat(
                        Stream.of("sh", "yaml", "")
                                .flatMap(language -> Manual.blocks(language).stream())
                                .map(Excerpt::text),
                        withSubcommands(runboard)
                                .flatMap(command -> Stream.of(
                                        command.getCommandSpec().usageMessage().footer())))
                .flatMap(DocumentedCommandsTest::callsIn)
                .toList();

        assertThat(calls)
                .hasSizeGreaterThan(100)
                .allSatisfy(call -> assertThat(mistakeIn(call)).as(call).isEmpty());
    }

    @Test
    void aCallInASentenceMayLeaveThingsOutButHasNothingUnknown() {
        List<String> calls = Manual.pages().stream()
                .flatMap(Manual.Page::spans)
                .map(span -> span.text().replaceAll("\\[.*?]|…|COMMAND", "").replace('\n', ' '))
                .flatMap(DocumentedCommandsTest::callsIn)
                .toList();

        assertThat(calls)
                .hasSizeGreaterThan(20)
                .allSatisfy(call -> assertThat(
                                mistakeIn(call).filter(mistake -> !(mistake instanceof MissingParameterException)))
                        .as(call)
                        .isEmpty());
    }

    @Test
    void theCommandLinesPageNamesEveryCommandAndOnlyOptionsThatExist() {
        Manual.Page page = Manual.page("docs/cli.md");
        List<String> options = withSubcommands(runboard)
                .flatMap(command -> command.getCommandSpec().optionsMap().keySet().stream())
                .toList();

        assertThat(page.spans().flatMap(span -> Stream.of(span.text().split(" "))))
                .containsAll(runboard.getSubcommands().keySet());
        assertThat(page.prose().find(OPTION))
                .isNotEmpty()
                // This one is Maven's.
                .allMatch(option ->
                        options.contains(option.text()) || option.text().equals("--offline"));
    }
}
