package dev.runboard.junit.launch;

import dev.runboard.model.Checkout;
import java.util.List;
import java.util.Optional;

/**
 * A build server.
 *
 * @param sign the variable that it always sets
 * @param branchVariables where it names the branch, best first
 */
record CiSystem(String name, String sign, List<String> branchVariables) {
    private static final List<CiSystem> KNOWN = List.of(
            new CiSystem("GitHub Actions", "GITHUB_ACTIONS", List.of("GITHUB_HEAD_REF", "GITHUB_REF_NAME")),
            new CiSystem("GitLab CI", "GITLAB_CI", List.of("CI_COMMIT_REF_NAME")),
            new CiSystem("Jenkins", "JENKINS_URL", List.of("CHANGE_BRANCH", "BRANCH_NAME", "GIT_BRANCH")),
            new CiSystem(
                    "Azure Pipelines", "TF_BUILD", List.of("SYSTEM_PULLREQUEST_SOURCEBRANCH", "BUILD_SOURCEBRANCH")),
            new CiSystem("CircleCI", "CIRCLECI", List.of("CIRCLE_BRANCH")),
            new CiSystem("Buildkite", "BUILDKITE", List.of("BUILDKITE_BRANCH")),
            new CiSystem("Bitbucket Pipelines", "BITBUCKET_BUILD_NUMBER", List.of("BITBUCKET_BRANCH")),
            new CiSystem("TeamCity", "TEAMCITY_VERSION", List.of()),
            new CiSystem("CI", "CI", List.of()));

    static Optional<CiSystem> in(Surroundings here) {
        return KNOWN.stream()
                .filter(system -> !here.variable(system.sign).matches("(?i)|false|0"))
                .findFirst();
    }

    /** Build servers check out a commit, so git knows no branch. */
    Checkout complete(Checkout checkout, Surroundings here) {
        String branch = checkout.branch() != null
                ? checkout.branch()
                : branchVariables.stream()
                        .map(here::variable)
                        .filter(value -> !value.isBlank())
                        .map(value -> value.replaceFirst("^(refs/heads|origin)/", ""))
                        .findFirst()
                        .orElse(null);
        return new Checkout(checkout.repository(), checkout.path(), branch, checkout.commit())
                .withEdits(checkout.edits());
    }
}
