package store

import (
	"cmp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/replicalint/replicalint/loader/manifest"
)

var (
	// No branch or tag is spelt with these.
	gitRange    = manifest.Pattern(`[*<>=~^ |]`)
	wholeCommit = manifest.Pattern(`^([0-9a-f]{40}|[0-9a-f]{64})$`)
	digest      = manifest.Pattern(`^sha256:[0-9a-f]{64}$`)
	shortCommit = manifest.Pattern(`^[0-9a-f]{7,39}$`)
)

// revisionOf returns the version that a remote asks for, with the default written out.
func revisionOf(remote manifest.Remote) string {
	if remote.Kind == manifest.GitRemote {
		return cmp.Or(remote.Version, "HEAD")
	}
	return cmp.Or(remote.Version, "*")
}

// rangeOf returns nil for a revision that is a name: a branch, a tag, a commit or a digest.
func rangeOf(remote manifest.Remote) *semver.Constraints {
	if remote.Kind == manifest.GitRemote && !gitRange().MatchString(remote.Version) {
		return nil
	}
	constraints, _ := semver.NewConstraint(revisionOf(remote))
	return constraints
}

// fitting returns the revisions that a remote accepts, the best first.
func fitting(remote manifest.Remote, revisions []string) (fit []string) {
	if slices.Contains(revisions, revisionOf(remote)) {
		return []string{revisionOf(remote)}
	}
	constraints, versions := rangeOf(remote), map[string]*semver.Version{}
	for _, revision := range revisions {
		if version, err := semver.NewVersion(revision); err == nil && constraints != nil && constraints.Check(version) {
			fit = append(fit, revision)
			versions[revision] = version
		}
	}
	slices.SortStableFunc(fit, func(a, b string) int { return versions[b].Compare(versions[a]) })
	return fit
}

// moves reports whether a remote may mean something else tomorrow, as a range or a branch does.
func moves(remote manifest.Remote) bool {
	if remote.Kind == manifest.GitRemote {
		return !wholeCommit().MatchString(remote.Version)
	}
	_, notExact := semver.StrictNewVersion(strings.TrimPrefix(remote.Version, "v"))
	return notExact != nil && !digest().MatchString(remote.Version)
}
