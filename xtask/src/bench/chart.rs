//! A bar chart of leads over the faster peer.

const LABELS: f64 = 270.0;
const BARS: f64 = 400.0;
const ROW: usize = 26;

pub fn leads(leads: &[(String, f64)]) -> String {
    let scale = BARS / leads.iter().fold(1.0, |most, &(_, lead)| lead.max(most));
    let height = ROW * (leads.len() + 2);
    let bar = |(index, (name, lead)): (usize, &(String, f64))| {
        let (top, width) = (ROW * (index + 1) + 8, scale * lead);
        format!(
            "<text x='{}' y='{baseline}' text-anchor='end'>{name}</text><rect x='{LABELS}' y='{top}' width='{width:.0}' height='18' fill='#2563eb'/>\
             <text x='{:.0}' y='{baseline}'>{lead:.1}x</text>\n",
            LABELS - 8.0,
            LABELS + width + 6.0,
            baseline = top + 14
        )
    };
    let bars: String = leads.iter().enumerate().map(bar).collect();
    let (width, par) = (LABELS + BARS + 60.0, LABELS + scale);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-family='sans-serif' font-size='13'>\n\
         <rect width='100%' height='100%' fill='#fff'/>\n{bars}\
         <path d='M{par:.0},26V{}' stroke='#111' stroke-dasharray='4 3'/><text x='{par:.0}' y='20' text-anchor='middle'>the faster peer</text>\n</svg>\n",
        height - 16
    )
}
