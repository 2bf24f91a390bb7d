//! Web addresses, reduced to what tells two problems apart.

/// An address without its scheme, `www.`, fragment, final slash or letter case.
pub struct Address {
    pub page: String,
    query: Vec<String>,
}

impl Address {
    /// `None` unless `text` starts with a host name.
    pub fn parse(text: &str) -> Option<Address> {
        let text = text.trim().to_lowercase();
        let text = text.split_once("://").map_or(&*text, |(_, rest)| rest);
        let text = text.trim_start_matches("www.").split('#').next()?;
        let (page, query) = text.split_once('?').unwrap_or((text, ""));
        let query = query.split('&').filter(|pair| !pair.is_empty()).map(String::from).collect();
        let address = Address { page: page.trim_end_matches('/').into(), query };
        let host = address.host();
        let plain = host.chars().all(|it| it.is_ascii_alphanumeric() || ".:-".contains(it));
        (plain && host.contains('.') && text.contains('/')).then_some(address)
    }

    pub fn host(&self) -> &str {
        self.page.split('/').next().unwrap_or_default()
    }

    /// Whether its path has the long part with digits that tells `known` from the judge's other
    /// problems. That part stays when a judge moves its pages.
    pub fn has_the_key_of(&self, known: &Address) -> bool {
        let is_a_key =
            |part: &&str| part.len() >= 8 && part.contains(|it: char| it.is_ascii_digit());
        let key = known.page.split('/').skip(1).filter(is_a_key).last();
        self.page.split('/').any(|part| Some(part) == key)
    }

    /// Whether this pasted address may be `known`: it has all of that one's query, or none at all.
    /// It may go on to one of the page's tabs, such as `/description`.
    pub fn leads_to(&self, known: &Address) -> bool {
        self.page
            .strip_prefix(&known.page)
            .is_some_and(|tab| tab.is_empty() || tab.starts_with('/'))
            && (self.query.is_empty() || known.query.iter().all(|pair| self.query.contains(pair)))
    }
}
