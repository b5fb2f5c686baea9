package appset

import (
	"encoding/json"
	"strings"

	"github.com/replicalint/replicalint/internal/worker"
	"github.com/replicalint/replicalint/loader/manifest"
)

// Repositories is what git generators read. Names start at a repository's root, and have forward slashes.
type Repositories interface {
	// Folders returns those that path.Match accepts, hidden ones aside.
	Folders(remote manifest.Remote, pattern string) ([]string, error)
	// Files returns those that a Git pathspec selects.
	Files(remote manifest.Remote, pathspec string) ([]string, error)
	Read(remote manifest.Remote, name string) ([]byte, error)
}

// GitRemote returns the repository that Argo CD means by a URL and a revision.
func GitRemote(url, revision string) manifest.Remote {
	if revision == "HEAD" {
		revision = ""
	}
	return manifest.Remote{Kind: manifest.GitRemote, URL: url, Version: revision}
}

// What the job asks its parent.
const (
	foldersTopic = "folders"
	filesTopic   = "files"
	readTopic    = "read"
)

type question struct {
	Remote manifest.Remote
	Name   string
}

// No name holds this.
const separator = "\x00"

func (g *generation) request(topic string, remote manifest.Remote, name string) ([]byte, error) {
	text, err := json.Marshal(question{Remote: remote, Name: name})
	if err != nil {
		return nil, err
	}
	return g.ask(topic, string(text))
}

func (g *generation) names(topic string, remote manifest.Remote, pattern string) ([]string, error) {
	text, err := g.request(topic, remote, pattern)
	if len(text) == 0 {
		return nil, err
	}
	return strings.Split(string(text), separator), err
}

func answerFrom(repositories Repositories) worker.Ask {
	return func(topic, text string) ([]byte, error) {
		var asked question
		if err := json.Unmarshal([]byte(text), &asked); err != nil {
			return nil, err
		}
		list := repositories.Files
		switch topic {
		case readTopic:
			return repositories.Read(asked.Remote, asked.Name)
		case foldersTopic:
			list = repositories.Folders
		}
		names, err := list(asked.Remote, asked.Name)
		return []byte(strings.Join(names, separator)), err
	}
}
