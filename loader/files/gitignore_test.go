package files

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func git(t *testing.T, folder string, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), "git", append([]string{"-C", folder}, args...)...).Output()
	if err != nil {
		t.Fatalf("git %q: %v", args, err)
	}
	return string(output)
}

func randomPatterns(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	segment := func() string {
		return pick("a", "b", "ab", "x.y", "c1", "*", "**", "?", "a*", "*.y", "[!a]", "[a-b]", "c[[:digit:]]", "{a,b}", `\a`, ".", "[]a]")
	}
	var text strings.Builder
	for range random.IntN(4) {
		text.WriteString(pick("", "", "!") + pick("", "", "/") + segment())
		for range random.IntN(3) {
			text.WriteString("/" + segment())
		}
		text.WriteString(pick("", "", "/", " ") + pick("\n", "\r\n"))
	}
	return text.String()
}

func TestAWalkLeavesOutWhatGitIgnores(t *testing.T) {
	tree := map[string]string{}
	for _, folder := range []string{"", "a/", "b/", "a/a/", "a/b/", "b/a/b/"} {
		for _, name := range []string{"x.y", "ab", "c1", "{a,b}"} {
			tree[folder+name] = ""
		}
	}
	top := layOut(t, tree)
	git(t, top, "init", "--quiet")
	git(t, top, "add", "a/b/x.y", "c1")
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		written := map[string]string{}
		for _, name := range []string{".gitignore", "a/.gitignore", ".git/info/exclude"} {
			written[name] = randomPatterns(random)
			if err := os.WriteFile(filepath.Join(top, name), []byte(written[name]), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want := strings.Fields(git(t, top, "ls-files", "--cached", "--others", "--exclude-standard"))
		entries, err := newFS(&disk{}, top).Walk(t.Context(), ".", func(string) bool { return true }, nil)
		var got []string
		for _, entry := range entries {
			if entry.Omitted == "" {
				got = append(got, entry.Name)
			}
		}
		slices.Sort(got)
		slices.Sort(want)
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("with %q:\n got %q, %v\nwant %q", written, got, err, want)
		}
	}
}

func TestAUsersPatternsCoverWhatIsBelowAFolder(t *testing.T) {
	patterns := NewPatterns("/repo", []string{"./old", "vendor/", "!vendor/ours.yaml"})
	for path, want := range map[string]bool{
		"/repo/old/a.yaml": true, "/repo/x/old/a.yaml": false, "/repo/x/vendor/y/a.yaml": true, "/repo/vendor/ours.yaml": false, "/vendor/a.yaml": false,
	} {
		if patterns.Match(filepath.FromSlash(path), false) != want {
			t.Errorf("%s: want %t", path, want)
		}
	}
}
