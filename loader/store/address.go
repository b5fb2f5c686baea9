package store

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// A URL comes from a repository that nobody may have reviewed. These keep it from becoming an option, a command or a local path.
var (
	scpLike     = manifest.Pattern(`^(\w[\w.-]*)@(\w[\w.-]*)[:/]([\w~/][\w./~+-]*)$`)
	hostName    = manifest.Pattern(`^\w[\w.-]*$|^[0-9a-fA-F:]+$`)
	plainName   = manifest.Pattern(`^\w[\w./+@-]*$`)
	userName    = manifest.Pattern(`^(\w[\w.-]*)?$`)
	unprintable = manifest.Pattern(`[^!-~]`)
)

func isPlainName(name string) bool {
	return plainName().MatchString(name) && !strings.Contains(name, "..")
}

// addressOf returns the URL to hand to git or helm, if the remote may be fetched.
func addressOf(remote manifest.Remote) (string, error) {
	isChart := remote.Kind == manifest.ChartRemote
	switch version := remote.Version; {
	case version != "" && !isPlainName(version) && !digest().MatchString(version) && rangeOf(remote) == nil:
		return "", errors.New("its version is no range, branch, tag or commit")
	case isChart && !isPlainName(remote.Chart):
		return "", errors.New("that is no chart's name")
	case !isChart && scpLike().MatchString(remote.URL):
		return scpLike().ReplaceAllString(remote.URL, "$1@$2:$3"), nil
	}
	schemes := []string{"http", "https", "ssh"}
	if isChart {
		schemes = []string{"http", "https", "oci"}
	}
	parsed, err := url.Parse(remote.URL)
	switch {
	case err != nil || !slices.Contains(schemes, parsed.Scheme):
		return "", errors.New("only URLs that start with " + strings.Join(schemes, "://, ") + ":// are fetched; map this one under sources:")
	case !hostName().MatchString(parsed.Hostname()), unprintable().MatchString(remote.URL),
		parsed.Scheme == "ssh" && !userName().MatchString(parsed.User.Username()):
		return "", errors.New("its URL is not valid")
	}
	return remote.URL, nil
}

// withoutSecrets removes a URL's credentials from what a program said.
func withoutSecrets(text, address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return text
	}
	password, hasPassword := parsed.User.Password()
	if !hasPassword && parsed.Scheme != "ssh" {
		password = parsed.User.Username() // a token
	}
	secrets := []string{parsed.RawQuery, password, url.User(password).String(), url.QueryEscape(password)}
	for _, values := range parsed.Query() {
		secrets = append(secrets, values...)
	}
	text = userInURL().ReplaceAllString(text, "://")
	for _, secret := range secrets {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "***")
		}
	}
	return text
}

var userInURL = manifest.Pattern(`://[^/\s]*@`)
