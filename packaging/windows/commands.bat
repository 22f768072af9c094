@rem Opens a prompt at which `bjdesk` works, without changing the PATH of any other.
@set "PATH=%~dp0;%PATH%"
@bjdesk --help
