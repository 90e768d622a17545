//! Keeps abuse out of the names that strangers see. It knows English best, so entries can be reported too.

use fourfall::competition::api::{Problem, Rejection};
use rustrict::{CensorStr, Type};

/// A mild word is let through, since too many real names are one.
fn is_abusive(name: &str) -> bool {
    name.is(Type::MODERATE_OR_HIGHER & (Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL))
}

/// The filter builds its tables when it is first used, which is too long to keep the sockets' threads for.
pub async fn allowed(name: String) -> Result<String, Problem> {
    let checked = tokio::task::spawn_blocking(|| Some(name).filter(|name| !is_abusive(name))).await;
    checked.ok().flatten().ok_or_else(|| Rejection::BadName.because("that name isn't allowed here"))
}

#[cfg(test)]
mod tests {
    use super::is_abusive;

    #[test]
    fn abuse_is_refused_however_it_is_spelt() {
        for name in ["fuck you", "F U C K", "ｆｕｃｋ", "sh1thead", "xXcuntXx", "Hitler1488"] {
            assert!(is_abusive(name), "{name}");
        }
    }

    #[test]
    fn ordinary_names_are_let_through() {
        let names = "Ann,Cassandra,Hancock,Dickens,Scunthorpe FC,Class 5B,Analyst,Yamashita,Matsushita,Nigel,Titus,Kuntal,\
            Phuc,Anastasia,Essex Club,José,Zoë,O'Brien,さくら,王小明,민준,Саша,محمد,T-spin fan,<b>Bob</b>,=1+1,Player 69";
        let refused: Vec<_> = names.split(',').filter(|&name| is_abusive(name)).collect();
        assert_eq!(refused, [""; 0]);
    }
}
