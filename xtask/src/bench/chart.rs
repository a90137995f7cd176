//! A bar chart of leads over the faster peer.

const LABEL_WIDTH: f64 = 270.0;
const LONGEST_BAR: f64 = 400.0;
const ROW_HEIGHT: usize = 26;

pub fn leads(leads: &[(String, f64)]) -> String {
    let greatest_lead = leads.iter().map(|&(_, lead)| lead).fold(1.0, f64::max);
    let scale = LONGEST_BAR / greatest_lead;
    let height = ROW_HEIGHT * (leads.len() + 2);
    let bar = |(index, (name, lead)): (usize, &(String, f64))| {
        let top = ROW_HEIGHT * (index + 1) + 8;
        let width = scale * lead;
        format!(
            "<text x='{}' y='{baseline}' text-anchor='end'>{name}</text><rect x='{LABEL_WIDTH}' y='{top}' width='{width:.0}' height='18' fill='#2563eb'/>\
             <text x='{:.0}' y='{baseline}'>{lead:.1}x</text>\n",
            LABEL_WIDTH - 8.0,
            LABEL_WIDTH + width + 6.0,
            baseline = top + 14
        )
    };
    let bars: String = leads.iter().enumerate().map(bar).collect();
    let width = LABEL_WIDTH + LONGEST_BAR + 60.0;
    let parity_x = LABEL_WIDTH + scale;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-family='sans-serif' font-size='13'>\n\
         <rect width='100%' height='100%' fill='#fff'/>\n{bars}\
         <path d='M{parity_x:.0},26V{}' stroke='#111' stroke-dasharray='4 3'/><text x='{parity_x:.0}' y='20' text-anchor='middle'>the faster peer</text>\n</svg>\n",
        height - 16
    )
}
