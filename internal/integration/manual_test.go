package integration

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

// block is a fenced example in the manual.
type block struct{ language, text string }

// file returns the name in the block's first line, if that is a comment with one word.
func (b block) file() string {
	if match := regexp.MustCompile(`^# (\S+)\n`).FindStringSubmatch(b.text); match != nil {
		return match[1]
	}
	return ""
}

func blocksIn(t *testing.T, page string) (blocks []block) {
	t.Helper()
	for _, match := range regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$").FindAllStringSubmatch(Read(t, filepath.Join(Root(), page)), -1) {
		blocks = append(blocks, block{language: match[1], text: match[2]})
	}
	return blocks
}

func pages(t *testing.T) []string {
	t.Helper()
	t.Chdir(Root())
	names, err := filepath.Glob("docs/*.md")
	Must(t, err)
	return append(names, "README.md", "CHANGELOG.md")
}

// A page's examples run in order, in a copy of the demo and the example policies. A block that starts with a
// file's name is saved as that file. In a console block each command must print what follows it; "..." stands for any lines.
func TestExamplesPrintWhatTheManualShows(t *testing.T) {
	commands := 0
	for _, page := range pages(t) {
		t.Run(page, func(t *testing.T) {
			Files{}.Enter(t)
			for _, folder := range []string{"testdata/demo", "examples"} {
				Must(t, os.CopyFS(folder, os.DirFS(filepath.Join(Root(), folder))))
			}
			for _, b := range blocksIn(t, page) {
				if b.file() != "" {
					Files{b.file(): b.text}.Write(t, ".")
				}
				for _, example := range strings.Split("\n"+b.text, "\n$ replicalint ")[1:] {
					line, shown, _ := strings.Cut(example, "\n")
					outcome := Run(strings.Fields(line)...)
					pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(shown)), `\.\.\.`, `(?s:.*)`)
					if printed := strings.TrimSpace(outcome.Stdout + outcome.Stderr); !regexp.MustCompile("^" + pattern + "$").MatchString(printed) {
						t.Errorf("replicalint %s prints:\n%s", line, printed)
					}
					commands++
				}
			}
		})
	}
	if commands < 8 {
		t.Errorf("only %d commands were found", commands)
	}
}

// anchorsIn returns the names that GitHub gives a page's headings.
func anchorsIn(text string) (anchors []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(text, -1) {
		words := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func TestTheManualIsWhole(t *testing.T) {
	manual := ""
	for _, page := range pages(t) {
		text := Read(t, page)
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`).FindAllStringSubmatch(text, -1) {
			target := filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page)))
			_, err := os.Stat(target)
			Must(t, err)
			if link[2] != "" && !slices.Contains(anchorsIn(Read(t, target)), link[2]) {
				t.Errorf("%s links to #%s, which is no heading of %s", page, link[2], target)
			}
		}
		manual += text
	}
	for _, command := range []string{"check", "count", "tree", "render", "pull", "rules", "explain", "test", "capabilities", "completion", "version"} {
		if !strings.Contains(manual, "replicalint "+command) {
			t.Errorf("the manual does not have the command %s", command)
		}
		for _, flag := range regexp.MustCompile(`(?m)^ +(?:-\w, )?(--[a-z-]+)`).FindAllStringSubmatch(Run(command, "--help").Stdout, -1) {
			if !strings.Contains(manual, flag[1]) {
				t.Errorf("the manual does not have %s %s", command, flag[1])
			}
		}
	}
}
