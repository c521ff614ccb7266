package dev.runboard.cli.maven.extension;

import static dev.runboard.cli.maven.extension.DescribingSpy.add;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** What Surefire would be given for a module, at the point in the build where it would run. */
final class SurefireFacts {
    /** The parameters that take a property's value where the POM gives none, and that property. */
    private static final List<String> FROM_PROPERTIES = List.of(
            "argLine=argLine",
            "jvm=jvm",
            "test=test",
            "groups=groups",
            "excludedGroups=excludedGroups",
            "enableAssertions=enableAssertions",
            "skip=maven.test.skip",
            "skipTests=skipTests",
            "skipExec=maven.test.skip.exec",
            "includes=surefire.includes",
            "excludes=surefire.excludes",
            "includeJUnit5Engines=surefire.includeJUnit5Engines",
            "excludeJUnit5Engines=surefire.excludeJUnit5Engines",
            "includesFile=surefire.includesFile",
            "excludesFile=surefire.excludesFile",
            "systemPropertiesFile=surefire.systemPropertiesFile",
            "rerunFailingTestsCount=surefire.rerunFailingTestsCount",
            "additionalClasspathElements=maven.test.additionalClasspath",
            "classpathDependencyExcludes=maven.test.dependency.excludes");

    private static final Pattern LATE_PROPERTY = Pattern.compile("@\\{([^}]+)}");

    private final MavenSession session;
    private final MavenProject project;
    private final Set<String> ownProperties;
    private final PluginParameterExpressionEvaluator expressions;

    SurefireFacts(MavenSession session, MavenProject project, Set<String> ownProperties) {
        this.session = session.clone();
        this.session.setCurrentProject(project);
        this.project = project;
        this.ownProperties = ownProperties;
        expressions = new PluginParameterExpressionEvaluator(this.session, new MojoExecution(new MojoDescriptor()));
    }

    @SuppressWarnings("deprecation") // the one look-up that every Maven from 3 on has
    void addTo(Xpp3Dom module) throws Exception {
        Plugin surefire = project.getPlugin("org.apache.maven.plugins:maven-surefire-plugin");
        if (surefire == null) {
            return;
        }
        add(module, "testClasses", project.getBuild().getTestOutputDirectory());
        add(module, "localRepository", session.getLocalRepository().getBasedir());
        Toolchain jdk =
                session.getContainer().lookup(ToolchainManager.class).getToolchainFromBuildContext("jdk", session);
        add(
                module,
                "java",
                jdk == null ? Path.of(System.getProperty("java.home"), "bin", "java") : jdk.findTool("java"));
        session.getUserProperties().forEach((name, value) -> {
            if (!ownProperties.contains(name.toString())) {
                Xpp3Dom property = add(module, "userProperty", null);
                add(property, "name", name);
                add(property, "value", value);
            }
        });
        for (PluginExecution execution : surefire.getExecutions()) {
            if (execution.getGoals().contains("test")
                    && requireNonNullElse(execution.getPhase(), "test").equals("test")) {
                Xpp3Dom configuration = configurationOf(execution);
                if (Stream.of("skip", "skipTests", "skipExec")
                        .map(configuration::getChild)
                        .noneMatch(flag -> Boolean.parseBoolean(flag.getValue()))) {
                    Xpp3Dom run = add(module, "execution", null);
                    add(run, "id", execution.getId());
                    run.addChild(configuration);
                    new TestClassPath(session, project)
                            .of(surefire, configuration)
                            .forEach(entry -> add(run, "classPath", entry));
                }
            }
        }
    }

    private Xpp3Dom configurationOf(PluginExecution execution) throws ExpressionEvaluationException {
        Xpp3Dom configuration = execution.getConfiguration() instanceof Xpp3Dom given
                ? new Xpp3Dom(given)
                : new Xpp3Dom("configuration");
        for (String pair : FROM_PROPERTIES) {
            String[] names = pair.split("=", 2);
            Xpp3Dom parameter = configuration.getChild(names[0]);
            if (parameter == null) {
                parameter = add(configuration, names[0], null);
            }
            if (parameter.getChildCount() == 0
                    && requireNonNullElse(parameter.getValue(), "").isEmpty()) {
                parameter.setValue("${" + names[1] + "}");
            }
        }
        evaluate(configuration);
        Xpp3Dom argLine = configuration.getChild("argLine");
        argLine.setValue(LATE_PROPERTY
                .matcher(requireNonNullElse(argLine.getValue(), ""))
                .replaceAll(
                        name -> Matcher.quoteReplacement(project.getProperties().getProperty(name.group(1), ""))));
        return configuration;
    }

    private void evaluate(Xpp3Dom node) throws ExpressionEvaluationException {
        if (node.getValue() != null) {
            Object value =
                    expressions.evaluate(node.getValue().replaceAll("[$@]\\{surefire\\.(fork|thread)Number}", "1"));
            node.setValue(value == null ? null : value.toString());
        }
        for (Xpp3Dom child : node.getChildren()) {
            evaluate(child);
        }
    }
}
